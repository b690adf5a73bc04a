import { fireEvent, screen } from '@testing-library/react';
import { refusal, sampleUser } from '@workation/shared/testing/render-remote';
import { fill, open, pass, press, question } from '../screens.fixture';

const LOGIN = 'POST /api/auth/login';
const CREDENTIALS = { 이메일: 'member@example.com', 비밀번호: 'the password' };
const WORKING = {
  [LOGIN]: { accessToken: 'new-token' },
  'GET /api/auth/userInfo': sampleUser,
  'GET /api/wishlist': [],
  'GET /api/auth/providers': ['kakao', 'google', 'naver'].map((provider) => ({
    provider,
    url: `/api/auth/${provider}/start`,
  })),
};

const visit = (path, replies) => open(path, { user: null, replies: { ...WORKING, ...replies } });

// The home page belongs to another remote, which the router here remarks on.
beforeEach(() => jest.spyOn(console, 'warn').mockImplementation(() => undefined));
afterEach(() => jest.restoreAllMocks());

test('both fields are required', async () => {
  const { sent } = await visit('/login');
  fill({ 이메일: 'member@example.com' });
  await press('로그인');
  expect(screen.getByRole('alert')).toHaveTextContent('이메일과 비밀번호를 모두 입력해 주세요.');
  expect(sent(LOGIN)).toEqual([]);
});

test.each([
  ['/login', '/'],
  ['/login?next=/mypage/wishlist', '/mypage/wishlist'],
  ['/login?next=//elsewhere.example/trap', '/'],
])('logging in at %s stores the token and goes to %s', async (path, destination) => {
  await visit(path);
  fill(CREDENTIALS);
  await press('로그인');
  expect([sessionStorage.getItem('accessToken'), location.pathname]).toEqual([
    'new-token',
    destination,
  ]);
  expect(localStorage.getItem('savedEmail')).toBeNull();
});

test('the ID is remembered until the box is unticked', async () => {
  const first = await visit('/login');
  fill(CREDENTIALS);
  fireEvent.click(screen.getByLabelText('아이디 저장'));
  await press('로그인');
  first.unmount();
  expect(localStorage.getItem('savedEmail')).toBe('member@example.com');

  await visit('/login');
  expect(screen.getByLabelText('이메일')).toHaveValue('member@example.com');
  fireEvent.click(screen.getByLabelText('아이디 저장'));
  expect(localStorage.getItem('savedEmail')).toBeNull();
});

test('the password can be shown and hidden', async () => {
  await visit('/login');
  await press('비밀번호 보기');
  expect(screen.getByLabelText('비밀번호')).toHaveAttribute('type', 'text');
  await press('비밀번호 숨기기');
  expect(screen.getByLabelText('비밀번호')).toHaveAttribute('type', 'password');
});

test('an unverified member is told so, and offered the mail again', async () => {
  await visit('/login', { [LOGIN]: refusal('AUTH-1003') });
  fill(CREDENTIALS);
  await press('로그인');
  expect(screen.getByRole('alert')).toHaveTextContent('이메일 인증이 완료되지 않았습니다.');
  expect(question()).toHaveTextContent('이메일 인증이 완료되지 않았습니다.');
  expect(screen.getByRole('link', { name: '인증 메일 다시 받기' })).toHaveAttribute(
    'href',
    '/verify',
  );
});

describe('social login', () => {
  const hrefOf = (name) =>
    screen.getByRole('link', { name: `${name} 계정으로 로그인` }).getAttribute('href');

  test("inside KakaoTalk, only Google's button opens the outside browser", async () => {
    jest.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 KAKAOTALK/10.6');
    await visit('/login?next=/qna');
    expect(hrefOf('네이버')).toBe('/api/auth/naver/start?next=%2Fqna');
    expect(hrefOf('구글')).toBe(
      `kakaotalk://web/openExternal?url=${encodeURIComponent(`${location.origin}/login?next=%2Fqna`)}`,
    );
  });

  test.each([
    [
      'Android 14; wv NAVER(inapp; search; 2000; 12.6.4)',
      '네이버 앱',
      'intent://localhost/login#Intent;scheme=http;end',
    ],
    ['iPhone Mobile/15E148 Instagram 312.0', '인스타그램', 'x-safari-http://localhost/login'],
  ])('so it does inside %s', async (userAgent, app, href) => {
    jest.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent);
    await visit('/login');
    expect(hrefOf('구글')).toBe(href);
    expect(screen.getByText(new RegExp(`^${app} 안에서는`))).toBeVisible();
  });

  test.each([
    ['AUTH-3001', '카카오 로그인에 실패했습니다.'],
    ['AUTH-3002', '구글 로그인에 실패했습니다.'],
    ['AUTH-3003', '네이버 로그인에 실패했습니다.'],
    ['AUTH-9001', '인증 서버에 문제가 생겼습니다.'],
    ['a made-up sentence', '로그인 중 오류가 발생했습니다.'],
  ])('a return with %s says why, once', async (error, message) => {
    await visit(`/login?${new URLSearchParams({ error, next: '/qna' })}`);
    expect(screen.getByRole('alert')).toHaveTextContent(message);
    expect(question()).toHaveTextContent(message);
    expect(location.search).toBe('?next=%2Fqna');
  });

  test('the token leaves the address at once, and the page moves on after 1.2 seconds', async () => {
    await visit('/login/success?token=handover');
    expect([location.search, sessionStorage.getItem('accessToken')]).toEqual(['', 'handover']);
    await pass(1199);
    expect(screen.getByRole('heading')).toHaveTextContent('로그인 중...');
    await pass(1);
    expect(location.pathname).toBe('/');
  });

  test('a refused token leads back to the login page', async () => {
    await visit('/login/success?token=stale', { 'GET /api/auth/userInfo': refusal('AUTH-2001') });
    expect([location.pathname, sessionStorage.getItem('accessToken')]).toEqual(['/login', null]);
    expect(screen.getByRole('alert')).toHaveTextContent('로그인이 만료되었습니다.');
  });
});

describe("the demo's roles", () => {
  const account = { userId: 'guide@example.com', userPwd: 'from the server' };
  const site = { demoLogins: [{ ...account, label: '안내원', hint: '둘러보기', path: '/terms' }] };
  const visitDemo = (path, replies) =>
    open(path, { user: null, site, replies: { ...WORKING, ...replies } });

  test('are offered only when the server names them', async () => {
    await visit('/login');
    expect(screen.queryByText(/데모 계정/)).toBeNull();
  });

  test.each([
    ['/login', '/terms'],
    ['/login?next=/mypage/wishlist', '/mypage/wishlist'],
  ])('one press at %s logs in and goes to %s', async (path, destination) => {
    const { sent } = await visitDemo(path);
    await press(/안내원/);
    expect(sent(LOGIN).map(({ body }) => body)).toEqual([account]);
    expect(location.pathname).toBe(destination);
  });

  test('one whose password a visitor changed says so', async () => {
    await visitDemo('/login', { [LOGIN]: refusal('AUTH-0003') });
    await press(/안내원/);
    expect(screen.getByRole('alert')).toHaveTextContent('비밀번호가 바뀌었습니다');
  });
});
