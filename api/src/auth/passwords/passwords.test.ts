import { startTestServer } from '../../testing/test-server';
import {
  PASSWORD,
  isLoggedIn,
  join,
  later,
  logIn,
  newEmail,
  outcome,
  tokenIn,
  tryLogin,
  withPassword,
} from '../accounts.fixture';

const NEW_PASSWORD = 'a brand new password';

let server;
beforeAll(async () => (server = await startTestServer({ env: { RATE_LIMIT: 'on' } })));
afterAll(() => server.stop());

const newAccount = async () => (await withPassword(server, await server.member())).email;
const forgot = (userId) =>
  server.anonymous.call('POST /api/auth/password/forgot', { body: { userId } });
const reset = (token) =>
  server.anonymous.call('POST /api/auth/password/reset', {
    body: { token, newPassword: NEW_PASSWORD },
  });
const change = (client, currentPassword, newPassword) =>
  client.call('PUT /api/member/profile/password', { body: { currentPassword, newPassword } });

async function resetToken(email) {
  await forgot(email);
  return tokenIn(await server.mailTo(email, /재설정/));
}

test('changing the password keeps this session, ends the others and tells the owner', async () => {
  const email = await newAccount();
  const [here, elsewhere] = [await logIn(server, email), await logIn(server, email)];
  const token = await resetToken(email);
  expect((await change(here, PASSWORD, NEW_PASSWORD)).body.message).toBe(
    '비밀번호가 변경되었습니다.',
  );

  expect([await isLoggedIn(here), await isLoggedIn(elsewhere)]).toEqual([true, false]);
  expect(outcome(await tryLogin(server, email))).toEqual([401, 'AUTH-0003']);
  expect((await tryLogin(server, email, NEW_PASSWORD)).status).toBe(200);
  expect(outcome(await reset(token))).toEqual([400, 'AUTH-5001']);
  expect((await server.mailTo(email, /변경되었습니다/)).text).toContain('/password/forgot');
});

test('a refused change leaves the password as it was', async () => {
  const email = await newAccount();
  const client = await logIn(server, email);
  expect(outcome(await change(client, 'not the password', NEW_PASSWORD))).toEqual([
    400,
    'AUTH-1002',
  ]);
  expect(outcome(await change(client, PASSWORD, PASSWORD))).toEqual([400, 'AUTH-5003']);
  expect(outcome(await change(client, PASSWORD, 'short'))).toEqual([400, 'COMMON-0002']);
  expect((await tryLogin(server, email)).status).toBe(200);
});

test('a reset link survives being looked at, works once, and ends every session', async () => {
  const email = await newAccount();
  const before = await logIn(server, email);
  const token = await resetToken(email);
  expect(await server.anonymous.ok('GET /api/auth/password/reset', { query: { token } })).toEqual({
    userId: email,
  });

  const together = await Promise.all([reset(token), reset(token)]);
  expect(together.map(outcome).sort()).toEqual([
    [200, undefined],
    [400, 'AUTH-5001'],
  ]);
  expect(await isLoggedIn(before, { cookie: before.cookie })).toBe(false);
  expect((await tryLogin(server, email, NEW_PASSWORD)).status).toBe(200);
});

test('a reset link lasts an hour', async () => {
  const token = await resetToken(await newAccount());
  await later(server, 3601);
  expect(outcome(await reset(token))).toEqual([400, 'AUTH-5001']);
});

test('asking reveals no account, and sends one link a minute', async () => {
  const { id, email } = await server.member();
  const replies = [await forgot(email), await forgot(email), await forgot(newEmail())];
  expect(new Set(replies.map(({ status, body }) => `${status} ${body.message}`)).size).toBe(1);
  const links = server.services.db.selectFrom('mailedLinks').selectAll().where('memberId', '=', id);
  expect(await links.execute()).toHaveLength(1);
});

test("an address's owner takes over an account that someone else opened with it", async () => {
  const email = newEmail();
  await join(server, { userId: email });
  const verificationToken = tokenIn(await server.mailTo(email, /인증/));
  expect(outcome(await reset(verificationToken))).toEqual([400, 'AUTH-5001']);

  await reset(await resetToken(email));
  expect(outcome(await tryLogin(server, email))).toEqual([401, 'AUTH-0003']);
  expect((await tryLogin(server, email, NEW_PASSWORD)).status).toBe(200);
});

describe('after ten wrong passwords', () => {
  async function lockedAccount() {
    const email = await newAccount();
    const guesses = await Promise.all(
      Array.from({ length: 12 }, (_, n) => tryLogin(server, email, `guess ${n}`)),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
    expect(outcome(await tryLogin(server, email))).toEqual([429, 'AUTH-0004']);
    return email;
  }

  test('the account waits five minutes, and colleagues at the same address do not', async () => {
    const email = await lockedAccount();
    expect((await tryLogin(server, await newAccount())).status).toBe(200);
    await later(server, 5 * 60);
    expect((await tryLogin(server, email)).status).toBe(200);
  });

  test('a reset lets the owner in at once', async () => {
    const email = await lockedAccount();
    await reset(await resetToken(email));
    expect((await tryLogin(server, email, NEW_PASSWORD)).status).toBe(200);
  });
});
