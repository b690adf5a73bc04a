import { createTestClient } from '../testing/test-client';
import { startTestServer } from '../testing/test-server';
import {
  PASSWORD,
  isLoggedIn,
  later,
  logIn,
  newEmail,
  outcome,
  tryLogin,
  withPassword,
} from './accounts.fixture';
import { deviceName } from './device-name';

let server;
beforeAll(
  async () =>
    (server = await startTestServer({ env: { PUBLIC_URL: 'https://workation.example' } })),
);
afterAll(() => server.stop());

const newAccount = async () => (await withPassword(server, await server.member())).email;
const renewedBy = ({ headers }) =>
  createTestClient(server.url, headers.get('Authorization').replace('Bearer ', ''));

test('a missing token and a forged one are told apart', async () => {
  const { status, headers, body } = await server.anonymous.call('GET /api/auth/userInfo');
  expect([status, headers.get('Message'), body.errorCode]).toEqual([401, 'AUTH-2002', 'AUTH-2002']);
  const forged = createTestClient(server.url, 'not.a.token');
  expect(outcome(await forged.call('GET /api/auth/userInfo'))).toEqual([401, 'AUTH-2001']);
});

test('an unknown address and a wrong password get the same answer', async () => {
  const wrong = await tryLogin(server, await newAccount(), 'not the password');
  expect(outcome(wrong)).toEqual([401, 'AUTH-0003']);
  expect((await tryLogin(server, newEmail())).body).toEqual(wrong.body);
  expect(outcome(await tryLogin(server, ''))).toEqual([400, 'AUTH-0001']);
  expect(outcome(await tryLogin(server, newEmail(), ''))).toEqual([400, 'AUTH-0002']);
});

test('the cookie is HttpOnly, and Secure on an https site', async () => {
  const [cookie] = (await tryLogin(server, await newAccount())).headers.getSetCookie();
  expect(cookie.split('; ')).toEqual(
    expect.arrayContaining(['HttpOnly', 'Secure', 'SameSite=Lax']),
  );
});

test('a new tab reads with the cookie alone and earns a token, which writing needs', async () => {
  const { cookie } = await logIn(server, await newAccount());
  const write = { headers: { cookie }, body: { newCompany: '가상 주식회사' } };
  expect(outcome(await server.anonymous.call('PUT /api/member/profile/company', write))).toEqual([
    401,
    'AUTH-2002',
  ]);

  const read = await server.anonymous.call('GET /api/auth/userInfo', { headers: { cookie } });
  expect((await renewedBy(read).call('PUT /api/member/profile/company', write)).status).toBe(200);
});

test('a token in use is renewed, and an expired one needs its own cookie', async () => {
  const login = await logIn(server, await newAccount());
  const stranger = await logIn(server, await newAccount());
  await later(server, 20 * 60);
  const renewed = renewedBy(await login.call('GET /api/auth/userInfo'));
  await later(server, 11 * 60);

  expect(await isLoggedIn(renewed)).toBe(true);
  expect(outcome(await login.call('GET /api/auth/userInfo'))).toEqual([401, 'AUTH-2001']);
  expect(await isLoggedIn(login, { cookie: stranger.cookie })).toBe(false);
  expect(await isLoggedIn(login, { cookie: login.cookie })).toBe(true);
});

test('a session ends after 90 idle days', async () => {
  const { cookie } = await logIn(server, await newAccount());
  await later(server, 89 * 86_400);
  expect(await isLoggedIn(server.anonymous, { cookie })).toBe(true);
  await later(server, 91 * 86_400);
  expect(await isLoggedIn(server.anonymous, { cookie })).toBe(false);
});

test.each(['token', 'cookie'])('logging out by the %s ends both', async (proof) => {
  const login = await logIn(server, await newAccount());
  const headers = { cookie: login.cookie };
  const reply = await (proof === 'token'
    ? login.call('POST /api/auth/logout')
    : server.anonymous.call('POST /api/auth/logout', { headers }));
  expect(reply.headers.getSetCookie()[0]).toMatch(/^workation_session=;/);
  expect([await isLoggedIn(login), await isLoggedIn(server.anonymous, headers)]).toEqual([
    false,
    false,
  ]);
});

test('a member sees their devices, and signs out one or all of the others', async () => {
  const email = await newAccount();
  const on = (agent) => logIn(server, email, PASSWORD, { 'User-Agent': agent });
  const [desk, phone, tablet] = [
    await on('Windows Chrome/140 Safari/537'),
    await on('iPhone Safari/604'),
    await on('iPad Safari/604'),
  ];

  const sessions = await desk.ok('GET /api/auth/sessions');
  expect(sessions[0]).toMatchObject({ device: 'Windows · Chrome', current: true });
  const { id } = sessions.find(({ device }) => device === 'iPhone · Safari');
  await desk.ok('DELETE /api/auth/sessions/{id}', { params: { id } });
  expect([await isLoggedIn(phone), await isLoggedIn(tablet)]).toEqual([false, true]);

  await desk.ok('DELETE /api/auth/sessions');
  expect([await isLoggedIn(desk), await isLoggedIn(tablet)]).toEqual([true, false]);
});

test.each([
  [
    'Mozilla/5.0 (Linux; Android 14) SamsungBrowser/25.0 Chrome/121.0 Mobile Safari/537.36',
    'Android · 삼성 인터넷',
  ],
  [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Safari/604.1 KAKAOTALK/10.6',
    'iPhone · 카카오톡',
  ],
  ['Mozilla/5.0 (Windows NT 10.0) Chrome/140.0 Safari/537.36 Edg/140.0', 'Windows · Edge'],
  ['curl/8.0', '알 수 없는 기기'],
])('%s is called %s', (agent, name) => {
  expect(deviceName(agent)).toBe(name);
});
