import { createOperator } from '../../auth';
import {
  PASSWORD,
  isLoggedIn,
  join,
  later,
  logIn,
  newEmail,
  outcome,
} from '../../auth/accounts.fixture';
import { startTestServer } from '../../testing/test-server';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR', '시험 운영자');
});
afterAll(() => server.stop());

const find = (query) => operator.ok('GET /api/console/members', { query });
const auditLog = async (query) => (await operator.ok('GET /api/console/audit', { query })).content;
const setRole = (by, { id }, role) =>
  by.call('PUT /api/console/members/{id}/role', { params: { id }, body: { role } });

test('members are found by name, e-mail, company or a phone however written', async () => {
  const member = await server.member('HOST', '솔숲 숙소');
  await member.ok('PUT /api/member/profile/phone', { body: { newPhoneNum: '01055556666' } });
  await member.ok('PUT /api/member/profile/company', { body: { newCompany: '100% 가상' } });
  const idsFor = async (query) => (await find(query)).content.map(({ id }) => id);

  for (const q of [
    '솔숲'.normalize('NFD'),
    member.email.toUpperCase(),
    '%',
    '+82 10-5555-6666',
    '6666',
  ]) {
    expect(await idsFor({ q, role: 'HOST' })).toEqual([member.id]);
  }
  expect(await idsFor({ q: '%' })).toEqual([member.id]);
  expect(await idsFor({ q: '솔숲', role: 'MEMBER' })).toEqual([]);
});

test('the list is paged, newest first, without those who have left', async () => {
  const members = [];
  for (const name of ['쪽 1', '쪽 2', '쪽 3', '쪽 4'])
    members.push(await server.member('MEMBER', name));
  await members[3].ok('DELETE /api/member/profile/withdraw');
  expect(await find({ q: '쪽', size: 2 })).toMatchObject({
    content: [{ name: '쪽 3' }, { name: '쪽 2' }],
    totalElements: 3,
    last: false,
  });
  expect(await find({ q: '쪽', size: 2, page: 1 })).toMatchObject({
    content: [{ name: '쪽 1' }],
    last: true,
  });
  expect((await find({ q: '탈퇴' })).totalElements).toBe(0);
  expect(outcome(await setRole(operator, members[3], 'HOST'))).toEqual([404, 'COMMON-0004']);
});

test('a role takes effect on the next call, and is audited', async () => {
  const member = await server.member();
  await setRole(operator, member, 'OPERATOR');
  expect((await member.call('GET /api/console/members')).status).toBe(200);
  await setRole(operator, member, 'MEMBER');
  expect((await member.call('GET /api/console/members')).status).toBe(403);
  expect((await auditLog({ q: operator.email })).slice(0, 2)).toMatchObject([
    {
      actorName: '시험 운영자',
      action: '역할 변경',
      target: `회원 ${member.id}`,
      detail: '역할: 운영자 → 일반회원',
    },
    { detail: '역할: 일반회원 → 운영자' },
  ]);
});

test('an unverified address gets no role', async () => {
  const email = newEmail();
  await join(server, { userId: email });
  const [unverified] = (await find({ q: email })).content;
  expect(outcome(await setRole(operator, unverified, 'HOST'))).toEqual([409, 'MEMBER-0004']);
});

test('operators cannot demote themselves, nor each other at once', async () => {
  const [first, second] = [await server.member('OPERATOR'), await server.member('OPERATOR')];
  expect(outcome(await setRole(first, first, 'MEMBER'))).toEqual([409, 'MEMBER-0003']);
  const replies = await Promise.all([
    setRole(first, second, 'MEMBER'),
    setRole(second, first, 'MEMBER'),
  ]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 403]);
});

test("the audit log's days are Seoul's", async () => {
  const member = await server.member();
  await server.travelTo('2027-04-01T23:50:00+09:00');
  await setRole(operator, member, 'HOST');
  await later(server, 20 * 60);
  await setRole(operator, member, 'OFFICER');
  expect(await auditLog({ from: '2027-04-01', to: '2027-04-01' })).toMatchObject([
    { detail: '역할: 일반회원 → 호스트' },
  ]);
  expect(await auditLog({ from: '2027-04-02' })).toMatchObject([
    { detail: '역할: 호스트 → 지원사업 담당자' },
  ]);
});

describe('createOperator', () => {
  const create = (email, password = PASSWORD) =>
    createOperator(server.services, { email, name: '첫 운영자', password });

  test('makes an operator who can log in at once', async () => {
    const { id, created } = await create(' First@Example.com');
    const client = await logIn(server, 'first@example.com');
    expect([created, (await client.ok('GET /api/auth/userInfo')).userRole]).toEqual([
      true,
      'OPERATOR',
    ]);
    expect(await auditLog({ q: '운영자 생성' })).toMatchObject([
      { actorName: null, target: `회원 ${id}` },
    ]);
  });

  test('promotes an existing account, and ends its sessions', async () => {
    const member = await server.member();
    expect(await create(member.email)).toEqual({ id: member.id, created: false });
    expect(await isLoggedIn(member)).toBe(false);
    expect((await (await logIn(server, member.email)).call('GET /api/console/audit')).status).toBe(
      200,
    );
  });

  test('refuses a short password', async () => {
    await expect(create(newEmail(), 'short')).rejects.toThrow('8자 이상');
  });
});
