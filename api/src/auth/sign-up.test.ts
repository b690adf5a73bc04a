import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '@workation/demo/accounts';
import { TERMS_VERSION } from '@workation/shared/rules/account';
import { seedDemoAccounts } from '../../../demo/src/samples/seed-accounts';
import { queueMail } from '../platform';
import { startTestServer } from '../testing/test-server';
import {
  PASSWORD,
  join,
  later,
  logIn,
  newEmail,
  outcome,
  tokenIn,
  tryLogin,
} from './accounts.fixture';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const verify = (token) => server.anonymous.call('GET /api/auth/verify', { query: { token } });
const resend = (userId) => server.anonymous.call('POST /api/auth/resend', { query: { userId } });
const membersAt = (email) =>
  server.services.db.selectFrom('members').selectAll().where('email', '=', email).execute();

async function joined() {
  const email = newEmail();
  await join(server, { userId: email });
  return { email, token: tokenIn(await server.mailTo(email, /인증/)) };
}

test('a visitor can log in only after following the mail', async () => {
  const { email, token } = await joined();
  expect((await server.mailTo(email)).text).toContain(`${server.url}/verify?token=`);
  expect(outcome(await tryLogin(server, email))).toEqual([403, 'AUTH-1003']);
  expect(outcome(await tryLogin(server, email, 'not the password'))).toEqual([401, 'AUTH-0003']);

  expect((await verify(token)).status).toBe(200);
  expect(await (await logIn(server, email)).ok('GET /api/auth/userInfo')).toEqual({
    memberId: expect.any(Number),
    name: '시험 회원',
    userId: email,
    userRole: 'MEMBER',
    profileImageUrl: null,
  });
});

test('after a mail scanner has opened the link, it still reads as verified and login works', async () => {
  const { email, token } = await joined();
  await verify(token);
  await later(server, 3 * 86_400);
  expect(outcome(await verify(token))).toEqual([400, 'AUTH-4003']);
  expect(outcome(await resend(email))).toEqual([400, 'AUTH-4003']);
  expect((await tryLogin(server, email)).status).toBe(200);
});

test('input as typed on a Mac or a phone makes the same account as clean input', async () => {
  const password = '한글로 만든 비밀번호';
  await join(server, {
    userId: ' First.Last+Trip@Example.COM ',
    userPwd: password.normalize('NFD'),
    name: ' 시험 회원 '.normalize('NFD'),
  });
  const email = 'first.last+trip@example.com';
  await verify(tokenIn(await server.mailTo(email)));
  expect((await tryLogin(server, email, password)).status).toBe(200);
  expect(await membersAt(email)).toMatchObject([
    { name: '시험 회원', termsVersion: TERMS_VERSION, termsAgreedAt: expect.any(Date) },
  ]);
});

test('neither the password nor the mailed token is stored', async () => {
  const { email, token } = await joined();
  const [{ id }] = await membersAt(email);
  const stored = (table) =>
    server.services.db.selectFrom(table).selectAll().where('memberId', '=', id).execute();
  expect(await stored('passwords')).toMatchObject([
    { hash: expect.stringMatching(/^\$argon2id\$/) },
  ]);
  const links = await stored('mailedLinks');
  expect(links).toHaveLength(1);
  expect(JSON.stringify(links)).not.toContain(token);
});

test('simultaneous sign-ups with one address make one account', async () => {
  const email = newEmail();
  const replies = await Promise.all(
    [email, email.toUpperCase(), email].map((userId) => join(server, { userId })),
  );
  expect(replies.map(outcome).sort()).toEqual([
    [200, undefined],
    [409, 'AUTH-1001'],
    [409, 'AUTH-1001'],
  ]);
  expect(await membersAt(email)).toHaveLength(1);
});

test.each([
  [{ userId: ' ' }, 'AUTH-0001', '이메일을 입력'],
  [{ userId: 'no-dot@example' }, 'COMMON-0002', '올바른 이메일'],
  [{ userId: 'a@example.com,b@example.com' }, 'COMMON-0002', '올바른 이메일'],
  [{ userPwd: '' }, 'AUTH-0002', '비밀번호를 입력'],
  [{ userPwd: '1234567' }, 'COMMON-0002', '8자 이상'],
  [{ userPwd: 'x'.repeat(129) }, 'COMMON-0002', '128자까지'],
  [{ name: ' ' }, 'COMMON-0002', '이름을 입력'],
])('sign-up with %j is refused and stores nothing', async (change, errorCode, words) => {
  const email = newEmail();
  const { status, body } = await join(server, { userId: email, ...change });
  expect([status, body.errorCode, body.message]).toEqual([
    400,
    errorCode,
    expect.stringContaining(words),
  ]);
  expect(await membersAt(email)).toEqual([]);
});

test('eight characters are enough', async () => {
  expect((await join(server, { userId: newEmail(), userPwd: PASSWORD.slice(0, 8) })).status).toBe(
    200,
  );
});

test('a link expires after 24 hours, and a new one can be had', async () => {
  const { email, token } = await joined();
  await later(server, 24 * 3600 + 1);
  expect((await verify(token)).body).toMatchObject({
    errorCode: 'AUTH-4001',
    details: { userId: email },
  });
  expect(outcome(await verify('made-up'))).toEqual([400, 'AUTH-4002']);

  await resend(email);
  expect((await verify(tokenIn(await server.mailTo(email)))).status).toBe(200);
});

test('the server allows one resend in 60 seconds', async () => {
  const email = newEmail();
  await join(server, { userId: email });
  const together = await Promise.all([resend(email), resend(email)]);
  expect(together.map(outcome).sort()).toEqual([
    [200, undefined],
    [429, 'AUTH-4004'],
  ]);
  await later(server, 45);
  expect(outcome(await resend(email))).toEqual([429, 'AUTH-4004']);
  await later(server, 15);
  expect((await resend(email)).status).toBe(200);
  expect(outcome(await resend(''))).toEqual([400, 'MEMBER-0001']);
});

test('mail leaves only when its transaction commits', async () => {
  const { services } = server;
  const mail = (to) => ({ to, subject: '안내', text: '본문' });
  const failing = services.db.transaction().execute(async (trx) => {
    await queueMail(services, trx, mail('lost@example.com'));
    throw new Error('rolled back');
  });
  await expect(failing).rejects.toThrow('rolled back');
  await services.db.transaction().execute((trx) => queueMail(services, trx, mail('a@example.com')));
  expect(await server.allMailTo('a@example.com')).toHaveLength(1);
  expect(await server.allMailTo('lost@example.com')).toEqual([]);
});

test('each demo account logs in with its role', async () => {
  await seedDemoAccounts(server.services);
  for (const { email, role } of DEMO_ACCOUNTS) {
    const client = await logIn(server, email, DEMO_PASSWORD);
    expect(await client.ok('GET /api/auth/userInfo')).toMatchObject({ userRole: role });
  }
});
