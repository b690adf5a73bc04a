import { setTimeout as sleep } from 'node:timers/promises';
import { createTestClient } from '../../testing/test-client';
import { startTestServer } from '../../testing/test-server';
import { cookiesOf, isLoggedIn, join, later, outcome } from '../accounts.fixture';
import { offeredProviders } from './clients';
import { kakao } from './kakao';
import { naver } from './naver';
import { STAND_IN_CLIENT, standInConnection } from './stand-in-connection';

const AGREE = '동의하고 계속하기';
const NO_EMAIL = '이메일이 없는 계정으로 계속하기';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const visit = (url, cookie = '') => fetch(url, { redirect: 'manual', headers: { cookie } });
const landingOf = (response) => new URL(response.headers.get('Location'));

/** Goes as far as the provider's consent page, and gives the address behind one of its links. */
async function begin(provider, linkText = AGREE, next = '/') {
  const start = await visit(
    `${server.url}/api/auth/${provider}/start?${new URLSearchParams({ next })}`,
  );
  const page = await (await visit(landingOf(start))).text();
  const callback = page.match(`href="([^"]+)">${linkText}<`)[1].replaceAll('&amp;', '&');
  return { authorize: landingOf(start), callback, attemptCookie: cookiesOf(start) };
}

async function signIn(...choices) {
  const { callback, attemptCookie } = await begin(...choices);
  const response = await visit(callback, attemptCookie);
  const landing = landingOf(response);
  const client = createTestClient(server.url, landing.searchParams.get('token'));
  const headers = { cookie: cookiesOf(response) };
  return {
    landing,
    client,
    headers,
    call: (name, request) => client.call(name, { ...request, headers }),
  };
}

const profileOf = async (login) => (await login.call('GET /api/member/profile')).body;
const unlinkedAt = async (provider) =>
  (await visit(`${server.url}/demo/sign-in/${provider}/unlinked.json`)).json();

test("a name that the member chose outlasts their provider's nickname", async () => {
  const first = await signIn('kakao');
  await first.call('PUT /api/member/profile/name', { body: { newName: '김하늘' } });
  expect((await profileOf(await signIn('kakao'))).name).toBe('김하늘');
});

test('a social login ends the login that the cookie held', async () => {
  const earlier = await signIn('google');
  const { callback, attemptCookie } = await begin('naver');
  expect(await isLoggedIn(server.anonymous, earlier.headers)).toBe(true);
  await visit(callback, `${attemptCookie}; ${earlier.headers.cookie}`);
  expect(await isLoggedIn(server.anonymous, earlier.headers)).toBe(false);
});

describe.each([
  ['kakao', 'AUTH-3001', '1376016924429759228'],
  ['google', 'AUTH-3002', '100000000000000000001'],
  ['naver', 'AUTH-3003', 'demo-naver-1'],
])('%s', (provider, failure, subject) => {
  test('the first login opens an account, and the next finds it', async () => {
    const first = await signIn(provider);
    expect(first.landing.pathname).toBe('/login/success');
    await first.call('PUT /api/member/profile/company', { body: { newCompany: '가상 주식회사' } });
    expect(await profileOf(await signIn(provider))).toMatchObject({
      provider: provider.toUpperCase(),
      userId: `${provider}@example.com`,
      company: '가상 주식회사',
    });
  });

  test('another person, with no e-mail, gets an account of their own', async () => {
    await signIn(provider);
    expect(await profileOf(await signIn(provider, NO_EMAIL))).toMatchObject({
      name: expect.stringContaining('데모2'),
      userId: '',
    });
  });

  test.each([
    ['취소', 'AUTH-3004'],
    ['이미 사용한 인가 코드', failure],
    ['일치하지 않는 state', failure],
    ['제공자 서버 장애', 'AUTH-9001'],
  ])('%s returns to the login page with %s and no session', async (link, error) => {
    const { landing, headers } = await signIn(provider, link, '/qna');
    expect([landing.pathname, Object.fromEntries(landing.searchParams)]).toEqual([
      '/login',
      { error, next: '/qna' },
    ]);
    expect(headers.cookie).not.toContain('workation_session');
  });

  test('a callback works once, and only in the browser that began it', async () => {
    const { callback, attemptCookie } = await begin(provider);
    const errorWith = async (cookie) =>
      landingOf(await visit(callback, cookie)).searchParams.get('error');
    expect(await errorWith('')).toBe(failure);
    expect(await errorWith((await begin(provider)).attemptCookie)).toBe(failure);
    expect(await errorWith(attemptCookie)).toBeNull();
    expect(await errorWith(attemptCookie)).toBe(failure);
  });

  test('withdrawal unlinks at the provider, and a later login starts afresh', async () => {
    const login = await signIn(provider);
    await login.call('PUT /api/member/profile/phone', { body: { newPhoneNum: '01012345678' } });
    expect((await login.call('DELETE /api/member/profile/withdraw')).status).toBe(200);
    while ((await unlinkedAt(provider)).length === 0) await sleep(50);
    expect(await unlinkedAt(provider)).toEqual([subject]);
    expect(await profileOf(await signIn(provider))).toMatchObject({ phoneNum: null });
  });
});

test("Google's authorize request is the specified one", async () => {
  expect(Object.fromEntries((await begin('google')).authorize.searchParams)).toMatchObject({
    response_type: 'code',
    client_id: STAND_IN_CLIENT.id,
    redirect_uri: `${server.url}/api/auth/google/callback`,
    scope: 'openid email profile',
    nonce: expect.any(String),
    code_challenge_method: 'S256',
  });
});

test('the token in the address needs its cookie, lasts 60 seconds and is exchanged at first use', async () => {
  const { client, headers, call } = await signIn('kakao');
  expect(await isLoggedIn(client)).toBe(false);
  expect(await isLoggedIn(client, (await signIn('kakao')).headers)).toBe(false);
  const exchanged = (await call('GET /api/auth/userInfo')).headers.get('Authorization');

  await later(server, 60);
  expect(await isLoggedIn(client, headers)).toBe(false);
  expect(await isLoggedIn(server.anonymous, { Authorization: exchanged })).toBe(true);
});

test.each([
  ['/packages/3?guests=2', '/packages/3?guests=2'],
  ['//elsewhere.example', null],
])('next=%s comes back as %s', async (next, kept) => {
  expect((await signIn('naver', AGREE, next)).landing.searchParams.get('next')).toBe(kept);
});

test('an e-mail account with the same address stays separate, and only it has a password', async () => {
  const login = await signIn('google');
  expect((await join(server, { userId: 'google@example.com' })).status).toBe(200);
  expect(await profileOf(await signIn('google'))).toMatchObject({ provider: 'GOOGLE' });
  const body = { currentPassword: 'anything', newPassword: 'a new password' };
  expect(outcome(await login.call('PUT /api/member/profile/password', { body }))).toEqual([
    400,
    'AUTH-5002',
  ]);
});

test("Kakao's admin key unlinks a member whose token has expired", async () => {
  const connection = standInConnection(server.services.settings, 'kakao');
  const link = { subject: '42', token: 'expired' };
  await expect(kakao.unlink({ ...connection, adminKey: 'wrong' }, link)).rejects.toThrow('401');
  await kakao.unlink({ ...connection, adminKey: STAND_IN_CLIENT.adminKey }, link);
  expect(await unlinkedAt('kakao')).toContain('42');
});

test.each([
  ['kakao', { code: -1, msg: 'internal error' }, '400 -1'],
  ['kakao', { code: -7, msg: 'under maintenance' }, '400 -7'],
  ['kakao', { code: -10, msg: 'API limit has been exceeded' }, '400 -10'],
  ['naver', { error: 'invalid_request' }, '400 invalid_request'],
  ['kakao', { code: -101, msg: 'NotRegisteredUserException' }, 'done'],
])('unlinking at %s that meets %j ends as %s', async (provider, fault, ending) => {
  await fetch(`${server.url}/demo/sign-in/${provider}/unlink-fault.json`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(fault),
  });
  const { adminKey } = STAND_IN_CLIENT;
  const connection = { ...standInConnection(server.services.settings, provider), adminKey };
  const unlinking = { kakao, naver }[provider].unlink(connection, { subject: '7', token: 'any' });
  expect(await unlinking.then(() => 'done', String)).toContain(ending);
});

test('production offers only the providers that have keys', () => {
  const production = { ...server.services.settings, WORKATION_MODE: 'production' };
  expect(offeredProviders(production)).toEqual([]);
  expect(
    offeredProviders({ ...production, NAVER_CLIENT_ID: 'id', NAVER_CLIENT_SECRET: 'secret' }),
  ).toEqual(['naver']);
});
