import { colleagueDoes, withReason } from '../bookings/access.fixture';
import {
  MONDAY,
  PAYOUT_ACCOUNT,
  createCheckedBooking,
  saveAccount,
  statementsOf,
} from './settlement.fixture';
import { issueStatements } from './statements/issue';

const ANY_STAFF = ['host', 'otherHost', 'operator'];
const HOLD = 'POST /api/console/settlements/{id}/hold';

/** The id of a statement of `host` that waits to be paid. */
async function issued({ server, member, host, operator }) {
  await issueStatements(server.services);
  await createCheckedBooking(server, operator, { member, host });
  await saveAccount(host);
  server.services.clock.moveTo(new Date(MONDAY));
  await issueStatements(server.services);
  return (await statementsOf(host))[0].id;
}

const onStatement = async (cast) => ({ params: { id: await issued(cast) } });

const onCommission = (name, arrange, read) => ({
  allow: ['operator'],
  arrange: (cast) => ({ ...arrange(cast), body: { percent: 10 } }),
  async stale({ operator, host }, { params }) {
    const seen = await operator.ok('GET /api/console/commissions', { query: { q: host.email } });
    await operator.ok(name, { params, body: { percent: 12.5 } });
    return read(seen).version;
  },
});

export default {
  'GET /api/console/settlements': { allow: ANY_STAFF },
  'GET /api/console/settlements/coming': { allow: ANY_STAFF },
  'GET /api/console/settlements/{id}': { allow: ['host', 'operator'], arrange: onStatement },
  [HOLD]: {
    allow: ['operator'],
    arrange: async (cast) => ({ ...(await onStatement(cast)), ...withReason }),
    stale: colleagueDoes(HOLD, withReason.body),
  },
  'POST /api/console/settlements/{id}/release': {
    allow: ['operator'],
    async arrange(cast) {
      const request = await onStatement(cast);
      await cast.operator.ok(HOLD, { ...request, ...withReason });
      return request;
    },
    async stale({ operator, host }, { params }) {
      const { version } = await operator.ok('GET /api/console/settlements/{id}', { params });
      await saveAccount(host, { accountNo: '99998888' });
      return version;
    },
  },
  'GET /api/console/settlements/transfer-file': {
    allow: ['operator'],
    arrange: async (cast) => ({ query: { layout: 'shinhan', id: await issued(cast) } }),
  },
  'POST /api/console/settlements/pay': {
    allow: ['operator'],
    arrange: async (cast) => ({ body: { items: [{ id: await issued(cast) }] } }),
  },
  'GET /api/console/payout-account': { allow: ANY_STAFF },
  'PUT /api/console/payout-account': {
    allow: ANY_STAFF,
    arrange: () => ({ body: PAYOUT_ACCOUNT }),
    async stale({ host }) {
      const { version } = await host.ok('GET /api/console/payout-account');
      await saveAccount(host, { accountNo: '99998888' });
      return version;
    },
  },
  'GET /api/console/commissions': { allow: ['operator'] },
  'PUT /api/console/commissions': onCommission(
    'PUT /api/console/commissions',
    () => ({}),
    (page) => page,
  ),
  'PUT /api/console/commissions/{id}': onCommission(
    'PUT /api/console/commissions/{id}',
    ({ host }) => ({ params: { id: host.id } }),
    (page) => page.content[0],
  ),
  'GET /api/console/reconciliation': { allow: ['operator'] },
};
