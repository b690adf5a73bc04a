import { startTestServer } from '../../testing/test-server';
import {
  PASSWORD,
  join,
  later,
  logIn,
  newEmail,
  outcome,
  tokenIn,
  tryLogin,
  withPassword,
} from '../accounts.fixture';

const HOST_PASSWORD = 'the password of the host';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const read = (token) => server.anonymous.call('GET /api/auth/invitation', { query: { token } });
const accept = (token, account) =>
  server.anonymous.call('POST /api/auth/invitation', { body: { token, ...account } });
const waiting = async () =>
  (await operator.ok('GET /api/console/invitations')).map(({ email }) => email);

async function invite(email = newEmail()) {
  const { id } = await operator.ok('POST /api/console/invitations', {
    body: { email, name: '가상 숙소' },
  });
  return { id, email, token: tokenIn(await server.mailTo(email, /초대/)) };
}

test('a newcomer sets a password and is a host, once', async () => {
  const { id, email, token } = await invite();
  expect((await read(token)).body).toEqual({ email, name: '가상 숙소', hasAccount: false });
  expect(outcome(await accept(token))).toEqual([400, 'AUTH-0002']);
  expect(await waiting()).toContain(email);

  expect((await accept(token, { userPwd: HOST_PASSWORD })).status).toBe(200);
  const host = await logIn(server, email, HOST_PASSWORD);
  expect(await host.ok('GET /api/auth/userInfo')).toMatchObject({
    name: '가상 숙소',
    userRole: 'HOST',
  });
  expect(outcome(await accept(token, { userPwd: PASSWORD }))).toEqual([400, 'AUTH-6001']);
  expect(await waiting()).not.toContain(email);

  const { content } = await operator.ok('GET /api/console/audit', { query: { q: `초대 ${id}` } });
  expect(content.map(({ action }) => action)).toEqual(['호스트 초대 수락', '호스트 초대']);
  expect(content[1].detail).toBe(`${email.slice(0, 2)}***@example.com`);
});

test('a member becomes a host and keeps their name and password', async () => {
  const member = await withPassword(server, await server.member());
  const { token } = await invite(member.email);
  expect((await read(token)).body.hasAccount).toBe(true);
  await accept(token, { name: '다른 이름', userPwd: HOST_PASSWORD });
  const host = await logIn(server, member.email);
  expect(await host.ok('GET /api/auth/userInfo')).toMatchObject({
    name: '시험 회원',
    userRole: 'HOST',
  });
});

test('whoever opened an unverified account at the address does not get in', async () => {
  const email = newEmail();
  await join(server, { userId: email });
  await accept((await invite(email)).token, { userPwd: HOST_PASSWORD });
  expect(outcome(await tryLogin(server, email))).toEqual([401, 'AUTH-0003']);
  expect((await tryLogin(server, email, HOST_PASSWORD)).status).toBe(200);
});

test('staff cannot be invited, which would take their role away', async () => {
  const body = { email: (await server.member('OFFICER')).email, name: '담당자' };
  expect(outcome(await operator.call('POST /api/console/invitations', { body }))).toEqual([
    409,
    'AUTH-6002',
  ]);
});

test('a link stops working when it is replaced, withdrawn or a week old', async () => {
  const replaced = await invite();
  const expiring = await invite(replaced.email);
  const withdrawn = await invite();
  await operator.ok('DELETE /api/console/invitations/{id}', { params: { id: withdrawn.id } });
  const statuses = () =>
    Promise.all(
      [replaced, withdrawn, expiring].map(async ({ token }) => (await read(token)).status),
    );

  expect(await statuses()).toEqual([400, 400, 200]);
  await later(server, 7 * 86_400);
  expect(await statuses()).toEqual([400, 400, 400]);
});
