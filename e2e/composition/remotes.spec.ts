import { remotes } from '../../scripts/workspace.js';
import { expect, logIn, open } from '../support/fixtures';
import { PASSWORD } from '../support/site';
import { remoteOf, chooseFromAccountMenu, follow, test } from './releases';

/** For each remote, pages that between them bring in its own styles and those of its libraries. */
const TOUR = {
  'mf-packages': ['/packages', '/packages/1', '/console/bookings'],
  'mf-account': ['/mypage/profile', '/console/members'],
  'mf-qna': ['/qna/register', '/console/inquiries'],
  'mf-qrcode': ['/qrcode/0'],
  'mf-reviews': ['/mypage/reviews', '/console/reviews'],
  'mf-settlement': ['/console/payouts'],
  'mf-subsidy': ['/subsidy'],
};

/** Moves as the Back button does, so that the document and its styles stay. */
async function moveTo(page, path, name) {
  await page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await expect(remoteOf(page, name).getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByText('불러오는 중입니다')).toHaveCount(0);
}

async function loginStyles(page) {
  await expect(page.getByRole('link', { name: /카카오/ })).toBeVisible();
  await page.mouse.move(0, 0);
  return page.evaluate(async () => {
    document.activeElement.blur();
    await document.fonts.ready;
    return [
      ...document.querySelectorAll('html, body, header, header *, main, main *, footer, footer *'),
    ].map((element) => {
      const style = getComputedStyle(element);
      const values = [...style].map(
        (property) => `${property}: ${style.getPropertyValue(property)}`,
      );
      return `${element.tagName} ${values.sort().join('; ')}`;
    });
  });
}

for (const [order, names] of Object.entries({
  forwards: remotes,
  backwards: remotes.toReversed(),
})) {
  test(`/login looks the same after visiting every remote ${order}`, async ({ page }) => {
    // The web font arrives whenever it likes, and would change the widths between the two readings.
    await page.route('**/font/**', (route) => route.abort());
    await open(page, '/login');
    const direct = await loginStyles(page);

    await logIn(page, 'operator');
    await open(page, '/terms');
    for (const name of names) {
      for (const path of TOUR[name]) await moveTo(page, path, name);
    }
    await moveTo(page, '/terms', 'mf-qna');
    await chooseFromAccountMenu(page, '로그아웃');
    await follow(page, '로그인');
    await expect.poll(() => loginStyles(page)).toEqual(direct);
  });
}

test('deep addresses survive a reload, and a missing script is a 404', async ({ page, site }) => {
  const accountMember = await site.scenario('mf-account');
  const [booking] = await (await site.as(accountMember.email)).ok('GET /api/booking');
  await logIn(page, accountMember.email);
  await open(page, `/mypage/booking/${booking.id}`);
  await page.reload();
  await expect(remoteOf(page, 'mf-account')).toContainText(booking.packageRespDto.name);

  const inquiry = await askQuestion(await site.as(accountMember.email), '새로 고침 문의');
  await open(page, `/qna/detail/${inquiry.id}`);
  await page.reload();
  await expect(remoteOf(page, 'mf-qna')).toContainText('새로 고침 문의');

  const { version } = (await site.anonymous.ok('GET /releases.json'))['mf-qna'];
  for (const path of ['/qna/detail/main.js', `/remotes/mf-qna/${version}/missing.js`]) {
    const response = await page.request.get(path);
    expect([response.status(), response.headers()['content-type']]).toEqual([
      404,
      expect.stringContaining('json'),
    ]);
  }
});

async function askQuestion(member, questionTitle) {
  const [{ id: categoryId }] = await member.ok('GET /api/category');
  return member.ok('POST /api/qna', {
    form: { categoryId, questionTitle, questionContent: '내용' },
  });
}

test('nothing of a member remains for the next one who logs in on that tab', async ({
  page,
  site,
}) => {
  const [first, second] = [await site.newMember('앞 회원'), await site.newMember('뒤 회원')];
  await askQuestion(await site.as(first), '앞 회원의 문의');
  await logIn(page, first);
  await open(page, '/qna/register');
  await page.getByLabel('제목').fill('앞 회원의 초안');
  await follow(page, '1:1 문의');
  await expect(page.getByText('앞 회원의 문의')).toBeVisible();

  await chooseFromAccountMenu(page, '로그아웃');
  await follow(page, '로그인');
  // A glimpse between two renders counts too.
  await page.evaluate(() => {
    window.glimpses = 0;
    const look = () => (window.glimpses += Number(document.body.innerHTML.includes('앞 회원')));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
  });
  await page.getByLabel('이메일', { exact: true }).fill(second);
  await page.getByLabel('비밀번호', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('banner')).toContainText('뒤 회원님');

  await follow(page, '1:1 문의');
  await expect(page.getByText('데이터가 없습니다.')).toBeVisible();
  await moveTo(page, '/qna/register', 'mf-qna');
  await expect(page.getByLabel('제목')).toHaveValue('');
  expect(await page.evaluate(() => window.glimpses)).toBe(0);
  const stored = await page.evaluate(() =>
    JSON.stringify([{ ...sessionStorage }, { ...localStorage }]),
  );
  expect(stored).not.toMatch(new RegExp(`앞 회원|${first}`));
});
