import { newNumber, receiveCode } from './phone/phone.fixture';

const suspension = ({ member }) => ({
  params: { id: member.id },
  body: { reason: '허위 예약 반복' },
});
const SUSPEND = 'POST /api/console/members/{id}/suspension';
const LIFT = 'DELETE /api/console/members/{id}/suspension';

const forMembers = (request) => ({ allow: 'members', arrange: () => request });

export default {
  'GET /api/member/profile': { allow: 'members' },
  'PUT /api/member/profile/name': forMembers({ body: { newName: '새 이름' } }),
  'PUT /api/member/profile/phone': forMembers({ body: { newPhoneNum: '01012345678' } }),
  'PUT /api/member/profile/business': forMembers({ body: { newBusinessNo: '1248100998' } }),
  'PUT /api/member/profile/company': forMembers({ body: { newCompany: '가상 주식회사' } }),
  'DELETE /api/member/profile/{field}': forMembers({ params: { field: 'phone' } }),
  'GET /api/member/phone': { allow: 'members' },
  'POST /api/member/phone/code': {
    allow: 'members',
    arrange: () => ({ body: { phoneNum: newNumber() } }),
  },
  'POST /api/member/phone/confirm': {
    allow: 'members',
    arrange: async ({ server, actor, member }) => ({
      body: { code: await receiveCode(server, actor ?? member, newNumber()) },
    }),
  },
  [SUSPEND]: {
    allow: ['operator'],
    arrange: async ({ server }) => suspension({ member: await server.member() }),
    stale: async ({ operator }, request) => void (await operator.ok(SUSPEND, request)),
  },
  [LIFT]: {
    allow: ['operator'],
    async arrange({ server, operator }) {
      const request = suspension({ member: await server.member() });
      await operator.ok(SUSPEND, request);
      return { params: request.params };
    },
    async stale({ operator }, { params }) {
      const { content } = await operator.ok('GET /api/console/members', {
        query: { suspended: 'true' },
      });
      await operator.ok(LIFT, { params });
      await operator.ok(SUSPEND, { params, body: { reason: '다른 사유' } });
      return content[0].suspension.version;
    },
  },
  'GET /api/member/withdrawal': { allow: 'members' },
  'GET /api/member/data': { allow: 'members' },
  'GET /api/member/notifications': { allow: 'members' },
  'GET /api/member/notification-choices': { allow: 'members' },
  'PUT /api/member/notification-choices/{topic}': forMembers({
    params: { topic: 'booking' },
    body: { mail: false },
  }),

  'GET /api/console/members': {
    allow: ['operator'],
    arrange: () => ({ query: { q: '시험', role: 'HOST', page: 0, size: 5 } }),
  },
  'PUT /api/console/members/{id}/role': {
    allow: ['operator'],
    arrange: ({ member }) => ({ params: { id: member.id }, body: { role: 'HOST' } }),
    async stale({ operator, member }, { params }) {
      const { content } = await operator.ok('GET /api/console/members', {
        query: { q: member.email },
      });
      await operator.ok('PUT /api/console/members/{id}/role', {
        params,
        body: { role: 'OFFICER' },
      });
      return content[0].version;
    },
  },
};
