import {
  GOODWILL,
  GUEST,
  ITS_STAFF,
  colleagueDoes,
  colleagueRecordsDeposit,
  colleagueRefunds,
  onBooking,
  seenBefore,
  withReason,
} from '../bookings/access.fixture';
import { createBooking } from '../bookings/bookings.fixture';
import { REFUND_ACCOUNT, TAX_INVOICE, authoriseCard, deposit, refundsOf } from './payments.fixture';

const onWrongDeposit =
  (request) =>
  async ({ server, member, host }) => {
    const { id } = await createBooking(server, { status: '결제대기', member, host });
    await deposit(host, id, 1000);
    const [refund] = await refundsOf(server, id);
    return { params: { id: refund.id }, ...request };
  };

async function onTaxRequest(cast) {
  const { params } = await onBooking('결제완료')(cast);
  await cast.member.ok('PUT /api/booking/{id}/tax-document', { params, body: TAX_INVOICE });
  return { params };
}

export default {
  'POST /api/console/bookings/{id}/refund': {
    allow: ITS_STAFF,
    arrange: onBooking('결제완료', { body: GOODWILL }),
    stale: seenBefore(colleagueRefunds),
  },
  'GET /api/console/deposits': { allow: ['operator'] },
  'POST /api/console/deposits/{id}/check': {
    allow: ['operator'],
    async arrange(cast) {
      const { params } = await onBooking('결제완료')(cast);
      const { payments } = await cast.member.ok('GET /api/booking/{id}/payments', { params });
      return { params: { id: payments[0].id } };
    },
    stale: colleagueDoes('POST /api/console/deposits/{id}/check'),
  },
  'GET /api/booking/{id}/trade-statement': { allow: GUEST, arrange: onBooking('결제완료') },
  'GET /api/booking/{id}/tax-document': { allow: GUEST, arrange: onTaxRequest },
  'PUT /api/booking/{id}/tax-document': {
    allow: GUEST,
    arrange: onBooking('결제완료', { body: TAX_INVOICE }),
  },
  'DELETE /api/booking/{id}/tax-document': { allow: GUEST, arrange: onTaxRequest },
  'GET /api/console/tax-documents': { allow: ['host', 'otherHost', 'operator'] },
  'POST /api/console/bookings/{id}/tax-document/issue': {
    allow: ITS_STAFF,
    arrange: onTaxRequest,
    async stale(cast, request) {
      const [{ version }] = (await cast.host.ok('GET /api/console/tax-documents')).content;
      await colleagueRefunds(cast, request);
      return version;
    },
  },
  'GET /api/booking/{id}/payments': { allow: GUEST, arrange: onBooking('결제완료') },
  'POST /api/booking/{id}/card/order': { allow: GUEST, arrange: onBooking('결제대기') },
  'POST /api/booking/{id}/card/confirm': {
    allow: GUEST,
    async arrange({ server, member, host }) {
      const { id, params } = await createBooking(server, { status: '결제대기', member, host });
      const { paymentKey, orderId, amount } = await authoriseCard(server, member, id);
      return { params, body: { paymentKey, orderId, amount } };
    },
  },
  'PUT /api/booking/{id}/refund-account': {
    allow: GUEST,
    arrange: onBooking('결제완료', { body: REFUND_ACCOUNT }),
  },
  'POST /api/payments/toss/webhook': {
    allow: 'anyone',
    arrange: () => ({ body: { data: { orderId: 'unknown-order' } } }),
  },
  'GET /api/console/bookings/{id}/payments': { allow: ITS_STAFF, arrange: onBooking('결제완료') },
  'POST /api/console/bookings/{id}/deposit': {
    allow: ITS_STAFF,
    arrange: onBooking('결제대기', { body: { amount: 200_000 } }),
    stale: colleagueRecordsDeposit,
  },
  'POST /api/console/bookings/{id}/deposit/strike': {
    allow: ['operator'],
    arrange: onBooking('결제완료', withReason),
    stale: seenBefore(async (cast, request) => {
      await cast.operator.ok('POST /api/console/bookings/{id}/deposit/strike', request);
      await colleagueRecordsDeposit(cast, request);
    }),
  },
  'GET /api/console/refunds': { allow: ['operator'] },
  'POST /api/console/refunds/{id}/complete': {
    allow: ['operator'],
    arrange: onWrongDeposit(),
    async stale({ operator, member }, { params }) {
      const { content } = await operator.ok('GET /api/console/refunds', { query: { size: 100 } });
      const { bookingId, version } = content.find(({ id }) => id === params.id);
      const request = { params: { id: bookingId }, body: REFUND_ACCOUNT };
      await member.ok('PUT /api/booking/{id}/refund-account', request);
      return version;
    },
  },
  'POST /api/console/refunds/{id}/void': {
    allow: ['operator'],
    arrange: onWrongDeposit({ body: { reason: '금액 오타' } }),
    stale: colleagueDoes('POST /api/console/refunds/{id}/complete'),
  },
};
