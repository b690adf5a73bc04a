import { TEST_NOW } from '../testing/test-server';
import { assignAgency } from './programmes/agency';
import {
  ACCOUNT,
  CHECK_OUT,
  STAY,
  attend,
  claimFor,
  createProgramme,
  createTeam,
  decide,
  file,
  invite,
  join,
  programmeInput,
  upload,
} from './subsidy.fixture';
import { invitationToken } from './teams/invitations';

const COLLEAGUE = { name: '동료', email: 'colleague@example.com' };
const OFFICERS = ['officer', 'otherOfficer'];

/** `member` is the booker, and `officer` runs the programme. Every officer has an agency. */
async function team({ server, member, officer, otherOfficer }) {
  await server.travelTo(TEST_NOW);
  await assignAgency(server.services.db, otherOfficer.id, '다른 기관');
  return createTeam(server, { member, programme: await createProgramme(server, { officer }) });
}

/** `member` is a participant on a booking that `otherMember` made. */
async function seat(cast) {
  const booked = await team({ ...cast, member: cast.otherMember });
  return join(cast.server, booked, cast.member);
}

const invited = async (cast) => (await invite(await team(cast), COLLEAGUE)).id;
const token = async (cast) => invitationToken(cast.server.services, await invited(cast));
const claimed = async (cast) => claimFor(cast.server, await seat(cast));

const forBooker = (parts) => ({
  allow: ['member'],
  arrange: async (cast) => ({ params: (await team(cast)).params, ...parts }),
});
const forInviter = (parts) => ({
  allow: ['member'],
  arrange: async (cast) => ({ params: { id: await invited(cast) }, ...parts }),
});
const forParticipant = (parts) => ({
  allow: ['member'],
  arrange: async (cast) => ({ params: (await seat(cast)).params, ...parts }),
});
const forAnyOfficer = (parts = () => ({})) => ({
  allow: OFFICERS,
  async arrange({ server, actor }) {
    if (actor) await assignAgency(server.services.db, actor.id, '시험 기관');
    return parts(actor);
  },
});
const forReviewer = (parts) => ({
  allow: ['officer'],
  arrange: async (cast) => ({ params: (await claimed(cast)).params, ...parts }),
});

async function approvedClaim(cast) {
  const claim = await claimed(cast);
  await decide(cast, claim, { decision: 'approve' });
  return claim.params.id;
}

export default {
  'GET /api/subsidy/programmes': { allow: 'anyone' },
  'GET /api/subsidy/example': { allow: 'anyone' },
  'POST /api/subsidy/estimate': {
    allow: 'anyone',
    async arrange({ server }) {
      const { code } = await createProgramme(server);
      return { body: { programme: code, ...STAY, participants: 1, costs: { lodging: 1 } } };
    },
  },
  'GET /api/console/subsidy/programmes': forAnyOfficer(),
  'POST /api/console/subsidy/programmes': forAnyOfficer((actor) => ({
    body: { code: `access-${actor?.id}`, ...programmeInput() },
  })),
  'PUT /api/console/subsidy/programmes/{code}': {
    allow: ['officer'],
    async arrange(cast) {
      const { code } = (await team(cast)).programme;
      return { params: { code }, body: { ...programmeInput(), version: 1 } };
    },
    async stale({ officer }, { params }) {
      const body = programmeInput({ budget: 20_000_000 });
      await officer.ok('PUT /api/console/subsidy/programmes/{code}', { params, body });
      return 1;
    },
  },
  'GET /api/console/subsidy/officers': { allow: ['operator'] },
  'PUT /api/console/subsidy/officers/{id}': {
    allow: ['operator'],
    arrange: ({ officer }) => ({ params: { id: officer.id }, body: { agency: '시험 기관' } }),
    async stale({ server, operator, officer }) {
      const { officers } = await operator.ok('GET /api/console/subsidy/officers');
      await assignAgency(server.services.db, officer.id, '옮겨 간 기관');
      return officers.find(({ id }) => id === officer.id).version;
    },
  },

  'GET /api/subsidy/mine': { allow: 'members' },
  'GET /api/subsidy/bookings/{id}': forBooker(),
  'GET /api/subsidy/bookings/{id}/export': forBooker(),
  'POST /api/subsidy/bookings/{id}/roster': forBooker({
    files: [new File(['이름,이메일\n동료,colleague@example.com'], '명단.csv')],
  }),
  'POST /api/subsidy/bookings/{id}/people': forBooker({ body: { people: [COLLEAGUE] } }),
  'PUT /api/subsidy/people/{id}': forInviter({ body: { name: '대신', email: 'swap@example.com' } }),
  'DELETE /api/subsidy/people/{id}': forInviter(),
  'POST /api/subsidy/people/{id}/invitation': forInviter(),
  'GET /api/subsidy/invitation': {
    allow: 'anyone',
    arrange: async (cast) => ({ query: { token: await token(cast) } }),
  },
  'POST /api/subsidy/invitation': {
    allow: 'members',
    async arrange(cast) {
      const [member, officer, otherOfficer] = await Promise.all(
        ['MEMBER', 'OFFICER', 'OFFICER'].map((role) => cast.server.member(role)),
      );
      const others = { server: cast.server, member, officer, otherOfficer };
      return { body: { token: await token(others), employerRegion: '서울', consent: true } };
    },
  },

  'GET /api/subsidy/participations/{id}': forParticipant(),
  'POST /api/subsidy/participations/{id}/documents': forParticipant({
    form: { kind: '재직증명서' },
    files: [new File(['%PDF'], '서류.pdf')],
  }),
  'GET /api/subsidy/documents/{id}': {
    allow: ['member', 'officer'],
    arrange: async (cast) => ({ params: { id: (await claimed(cast)).document.id } }),
  },
  'DELETE /api/subsidy/documents/{id}': {
    allow: ['member'],
    arrange: async (cast) => ({ params: { id: (await upload(await seat(cast))).id } }),
  },
  'POST /api/subsidy/participations/{id}/claim': {
    allow: ['member'],
    async arrange(cast) {
      const own = await seat(cast);
      await attend(cast.server, own);
      await upload(own);
      await cast.server.travelTo(CHECK_OUT);
      return { params: own.params, body: { employerRegion: '서울', account: ACCOUNT } };
    },
  },
  'GET /api/console/subsidy/claims': forAnyOfficer(),
  'GET /api/console/subsidy/payments': forAnyOfficer(),
  'GET /api/console/subsidy/payments/transfer-file': {
    allow: ['officer'],
    arrange: async (cast) => ({ query: { layout: 'hana', id: await approvedClaim(cast) } }),
  },
  'POST /api/console/subsidy/payments': {
    allow: ['officer'],
    arrange: async (cast) => ({ body: { items: [{ id: await approvedClaim(cast) }] } }),
  },
  'GET /api/console/subsidy/claims/{id}': forReviewer(),
  'POST /api/console/subsidy/claims/{id}/decision': {
    ...forReviewer({ body: { decision: 'approve' } }),
    async stale({ member, officer }, { params }) {
      const { id, claim } = await officer.ok('GET /api/console/subsidy/claims/{id}', { params });
      await decide({ officer }, { params }, { decision: 'ask', note: '계좌를 확인해 주세요.' });
      await file({ member, params: { id } }, { account: { ...ACCOUNT, number: '11112222' } });
      return claim.version;
    },
  },
};
