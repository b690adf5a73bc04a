import { startTestServer } from '../testing/test-server';
import { PASSWORD, join, later, logIn, newEmail, tokenIn } from './accounts.fixture';

const NEXT = '/subsidy/invitation?token=team-secret';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const verify = async (email) =>
  (
    await server.anonymous.call('GET /api/auth/verify', {
      query: { token: tokenIn(await server.mailTo(email, /인증/)) },
    })
  ).body;

async function joined(body) {
  const email = newEmail();
  await join(server, { userId: email, ...body });
  return email;
}

async function resetToken(userId, next) {
  await server.anonymous.ok('POST /api/auth/password/forgot', { body: { userId, next } });
  return tokenIn(await server.mailTo(userId, /재설정/));
}

const readReset = (token) =>
  server.anonymous.ok('GET /api/auth/password/reset', { query: { token } });

test('the link knows where the visitor was going, also after a mail scanner', async () => {
  const email = await joined({ next: NEXT });
  expect((await verify(email)).next).toBe(NEXT);
  expect(await verify(email)).toMatchObject({ errorCode: 'AUTH-4003', details: { next: NEXT } });
});

test('neither the mail nor the database shows the destination', async () => {
  const email = await joined({ next: NEXT });
  const links = await server.services.db.selectFrom('mailedLinks').selectAll().execute();
  expect(JSON.stringify([links, await server.mailTo(email)])).not.toContain('team-secret');
});

test.each([
  [undefined, NEXT],
  ['/packages/3', '/packages/3'],
])('a resend with the destination %s leads to %s', async (next, expected) => {
  const userId = await joined({ next: NEXT });
  await server.mailTo(userId);
  await later(server, 25 * 3600);
  await server.anonymous.ok('POST /api/auth/resend', { query: { userId, next } });
  expect((await verify(userId)).next).toBe(expected);
});

test.each(['https://elsewhere.example', '//elsewhere.example', '/\\elsewhere.example', '/.//x.y'])(
  'a sign-up bound for %s succeeds, and leads nowhere',
  async (next) => {
    expect(await verify(await joined({ next }))).toEqual({
      message: '이메일 인증이 완료되었습니다.',
    });
  },
);

test('a password link knows the destination too, even once it has expired', async () => {
  const { email } = await server.member();
  const token = await resetToken(email, NEXT);
  expect(await readReset(token)).toEqual({ userId: email, next: NEXT });
  await later(server, 3601);
  const { body } = await server.anonymous.call('GET /api/auth/password/reset', {
    query: { token },
  });
  expect(body).toMatchObject({ errorCode: 'AUTH-5001', details: { next: NEXT } });
});

describe('a password link with a name', () => {
  async function nameAfterReset(email, token) {
    const body = { token, newPassword: PASSWORD, name: '진짜 주인' };
    await server.anonymous.ok('POST /api/auth/password/reset', { body });
    return (await (await logIn(server, email)).ok('GET /api/auth/userInfo')).name;
  }

  test("replaces the one that a stranger's sign-up left", async () => {
    const email = await joined({ name: '낯선 사람', next: NEXT });
    const token = await resetToken(email);
    expect(await readReset(token)).toEqual({ userId: email, needsName: true });
    expect(await nameAfterReset(email, token)).toBe('진짜 주인');
  });

  test("leaves a verified member's alone", async () => {
    const email = await joined({ name: '원래 이름' });
    await verify(email);
    expect(await nameAfterReset(email, await resetToken(email))).toBe('원래 이름');
  });
});
