import { checkScreen } from '../support/check-screen';
import { expect, logIn, open, test } from '../support/fixtures';

const header = (page) => page.getByRole('banner');
const accountMenu = (page) => page.getByRole('button', { name: /계정 메뉴/ });
const PHONE = { width: 360, height: 640 };

test('a visitor gets the navigation, the brand green, the font and the legal footer', async ({
  page,
}) => {
  await open(page, '/no/such/page');
  await expect(header(page).getByRole('link')).toHaveText([
    'workation',
    '홈',
    '예약',
    '지원금',
    '1:1 문의',
    '공지사항',
    '입점 문의',
    '기업 문의',
    '로그인',
    '회원가입',
  ]);
  await expect(header(page).getByText('회원가입')).toHaveCSS('background-color', 'rgb(46, 92, 58)');
  await expect(page.getByRole('contentinfo')).toContainText(/사업자등록번호.*통신판매중개자/);
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].some((font) => font.status === 'loaded')))
    .toBe(true);

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('페이지를 찾을 수 없습니다');
  expect((await page.request.get('/no/such/page')).status()).toBe(404);
  await checkScreen(page, 'not found');
});

test('no menu entry leads nowhere', async ({ page }) => {
  const html = await (await page.request.get('/')).text();
  const { remotes } = JSON.parse(html.match(/<script id="boot"[^>]*>(.*?)<\/script>/)[1]);
  const paths = remotes.flatMap((remote) => remote.menus.map((entry) => entry.path));
  expect(paths.length).toBeGreaterThan(20);
  for (const path of paths) await expect(await page.request.get(path), path).toBeOK();
});

test('below 900 px the navigation is a drawer 250 wide', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 640 });
  await open(page, '/notice');
  await expect(page.getByRole('button', { name: '메뉴 열기' })).toBeHidden();
  await page.setViewportSize({ width: 899, height: 640 });
  await expect(page.getByRole('navigation', { name: '주 메뉴' })).toBeHidden();

  await page.getByRole('button', { name: '메뉴 열기' }).press('Enter');
  const drawer = page.getByRole('dialog', { name: '전체 메뉴' });
  await expect(drawer).toHaveCSS('width', '250px');
  await expect(drawer.getByRole('link', { name: '고객 문의' })).toBeVisible();
  await drawer.getByRole('link', { name: '파트너 제휴' }).click();
  await expect(page).toHaveURL('/partner');
  await expect(drawer).toBeHidden();
});

test('a guard remembers where the visitor was going, and a role is needed for the console', async ({
  page,
}) => {
  await open(page, '/mypage/booking?from=mail');
  await expect(page).toHaveURL('/login?next=%2Fmypage%2Fbooking%3Ffrom%3Dmail');
  await logIn(page, 'member');
  await open(page, '/console/bookings');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    '이 페이지를 볼 권한이 없습니다',
  );
});

test("the console's menu shows a role its groups, and on a phone opens by keyboard", async ({
  page,
}) => {
  const menu = page.getByRole('navigation', { name: '관리 콘솔' });
  const toggle = menu.getByRole('button', { name: '관리 메뉴' });
  await logIn(page, 'host');
  await open(page, '/console');
  await expect(page).toHaveURL('/console/dashboard');
  await expect(menu).toMatchAriaSnapshot(`
    - navigation:
      - /children: equal
      - list "예약 운영"
      - list "판매 상품"
      - list "고객 응대"
      - list "정산"
  `);
  await expect(menu.getByRole('list', { name: '예약 운영' }).getByRole('link')).toHaveText([
    '운영 현황',
    '예약 관리',
    '예약 달력',
    '프런트 데스크',
    '직원 관리',
    '증빙 발급',
  ]);

  await page.setViewportSize(PHONE);
  await expect(menu.getByRole('link')).toHaveCount(0);
  await toggle.press('Enter');
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL('/console/bookings');
  await expect(menu.getByRole('link')).toHaveCount(0);
  await expect(toggle).toBeFocused();

  await toggle.press('Enter');
  await expect(menu.getByRole('link', { name: '예약 관리' })).toHaveAttribute(
    'aria-current',
    'page',
  );
  for (const key of ['Tab', 'Escape']) await page.keyboard.press(key);
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
  await expect(toggle).toBeFocused();
});

test("the header's logout ends the session, keeps the saved ID and says so once", async ({
  page,
  site,
}) => {
  await logIn(page, 'member');
  await open(page, '/mypage/booking');
  await expect(accountMenu(page)).toContainText('일반회원 데모 회원님');
  const token = await page.evaluate(() => {
    localStorage.setItem('savedEmail', 'member@example.com');
    localStorage.setItem('other', 'gone');
    return sessionStorage.getItem('accessToken');
  });

  await header(page).getByRole('button', { name: '로그아웃' }).click();
  await expect(page.getByRole('dialog')).toContainText('정상적으로 로그아웃되었습니다.');
  await page.getByRole('button', { name: '확인' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL('/login');
  expect(await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }))).toEqual([
    'savedEmail',
  ]);
  const headers = { Authorization: `Bearer ${token}` };
  expect((await site.anonymous.call('GET /api/auth/userInfo', { headers })).status).toBe(401);
});

test("the account menu's logout returns home, and holds even when the server is unreachable", async ({
  page,
}) => {
  await logIn(page, 'member');
  await open(page, '/mypage/booking');
  await page.route('**/api/auth/logout', (route) => route.abort(), { times: 1 });
  await accountMenu(page).click();
  await page
    .getByRole('list', { name: '계정 메뉴' })
    .getByRole('button', { name: '로그아웃' })
    .click();
  await expect(page.getByRole('dialog')).toContainText('세션을 강제로 종료했습니다');
  await expect(page).toHaveURL('/');

  await open(page, '/mypage/booking');
  await expect(page).toHaveURL(/\/login/);
});
