import { operations } from '@workation/shared/contracts/operations';
import { createTestClient } from '../testing/test-client';
import { startTestServer } from '../testing/test-server';
import { PASSWORD, isLoggedIn, logIn, tryLogin, withPassword } from './accounts.fixture';

const PAGE = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8' };
const DOWNLOADS = Object.entries(operations)
  .filter(([, { reply, access }]) => reply === 'raw' && access !== 'public')
  .map(([name]) => name.slice('GET '.length).replace(/{\w+}/g, '1'));

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const newAccount = async () => withPassword(server, await server.member());
const get = (path, headers) => fetch(server.url + path, { headers, redirect: 'manual' });

test('a login ends the one that its cookie held, and no other', async () => {
  const [a, b] = [await newAccount(), await newAccount()];
  const [first, phone] = [await logIn(server, a.email), await logIn(server, a.email)];
  const headers = { cookie: first.cookie };

  await tryLogin(server, b.email, 'not the password', headers);
  expect(await isLoggedIn(first)).toBe(true);

  const second = await logIn(server, b.email, PASSWORD, headers);
  expect(await Promise.all([first, phone, second].map((one) => isLoggedIn(one)))).toEqual([
    false,
    true,
    true,
  ]);
});

test("a token beside another member's cookie is told so, and a logout ends both", async () => {
  const [a, b] = [await newAccount(), await newAccount()];
  const [tab, browser] = [await logIn(server, a.email), await logIn(server, b.email)];
  const whoWith = ({ cookie }) => tab.ok('GET /api/auth/userInfo', { headers: { cookie } });
  expect(await whoWith(browser)).toMatchObject({ memberId: a.id, isReplaced: true });
  expect(await whoWith(tab)).not.toHaveProperty('isReplaced');

  await tab.ok('POST /api/auth/logout', { headers: { cookie: browser.cookie } });
  expect([await isLoggedIn(tab), await isLoggedIn(browser)]).toEqual([false, false]);
});

test("a download that names a member is not served by another's cookie", async () => {
  const [a, b] = [await newAccount(), await newAccount()];
  const { cookie } = await logIn(server, b.email);
  const statusFor = async ({ id }) =>
    (await get(`/api/member/data?shownMember=${id}`, { cookie })).status;
  expect([await statusFor(a), await statusFor(b)]).toEqual([401, 200]);
});

describe('with no login', () => {
  test.each(DOWNLOADS)('%s leads a person to log in, and refuses a program', async (path) => {
    const referer = `${server.url}/mypage/settings?tab=1`;
    const followed = await get(path, { ...PAGE, referer, cookie: 'workation_session=ended' });
    expect([followed.status, followed.headers.get('Location')]).toEqual([
      302,
      '/login?next=%2Fmypage%2Fsettings%3Ftab%3D1',
    ]);

    const called = await get(path);
    expect([called.status, (await called.json()).errorCode]).toEqual([401, 'AUTH-2002']);
  });

  test.each([undefined, 'https://elsewhere.example/trap', 'not an address'])(
    'a download reached from %s has no way back',
    async (referer) => {
      const { headers } = await get('/api/member/data', { ...PAGE, ...(referer && { referer }) });
      expect(headers.get('Location')).toBe('/login');
    },
  );

  test('a call that is no download, or that sent a token, keeps its 401', async () => {
    const forged = createTestClient(server.url, 'not.a.token');
    expect((await forged.call('GET /api/member/data', { headers: PAGE })).status).toBe(401);
    expect((await get('/api/member/profile', PAGE)).status).toBe(401);
  });
});
