import { readFile } from 'node:fs/promises';
import { launchOptions } from '../support/browser';
import { expect, logIn, open, test } from '../support/fixtures';
import { accountMenu, answer, press } from './steps';

let email;
test.beforeEach(async ({ page, site }) => {
  email = await site.newMember();
  await logIn(page, email);
});

test('by keyboard alone, a middle digit is fixed and the caret never jumps or sticks', async ({
  page,
}) => {
  await open(page, '/mypage/profile');
  await page.getByRole('button', { name: '전화번호 등록' }).press('Enter');
  const input = page.getByRole('textbox', { name: '전화번호' });
  const shown = () =>
    input.evaluate(({ value, selectionStart: at }) => `${value.slice(0, at)}|${value.slice(at)}`);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await expect(input).toBeFocused();
  await page.keyboard.type('01012345678');

  await keys(...Array(6).fill('ArrowLeft'), 'Backspace', '9');
  expect(await shown()).toBe('010-129|4-5678');
  await keys('ArrowRight', 'ArrowRight', 'Backspace');
  expect(await shown()).toBe('010-129|5-678');

  await keys('0', 'Enter');
  const question = page.getByRole('dialog', { name: '전화번호를 등록하시겠습니까?' });
  await expect(question).toBeVisible();
  await keys('Escape');
  await expect(input).toBeFocused();
  await keys('Enter');
  await expect(question).toBeVisible();
  await keys('Tab', 'Enter');
  await expect(page.getByRole('button', { name: '전화번호 변경' })).toBeFocused();
  await expect(page.getByRole('main')).toContainText('010-1290-5678');
});

test('settings keep a choice, sign out another device and download my data', async ({
  page,
  site,
}) => {
  const otherDevice = await site.as(email);
  await open(page, '/mypage/settings');
  const bookingMail = page.getByRole('switch', { name: '예약·결제 메일 알림' });
  await bookingMail.click();
  await expect(page.getByText('알림 설정을 저장했습니다.')).toBeVisible();
  await page.reload();
  await expect(bookingMail).not.toBeChecked();

  await press(page, '알 수 없는 기기 로그아웃');
  await expect(page.getByRole('list', { name: '로그인된 기기' }).getByRole('listitem')).toHaveText([
    /현재 기기/,
    /로그아웃됨/,
  ]);
  expect((await otherDevice.call('GET /api/auth/userInfo')).status).toBe(401);

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: '내 데이터 내려받기' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^워케이션 내 데이터 .*\.json$/);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).profile.email).toBe(email);
});

test('a switch flipped three times before any reply ends as it was last set', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const sent = [];
  await page.route('**/notification-choices/*', async (route) => {
    sent.push(route.request().postDataJSON().mail);
    await released;
    await route.continue();
  });
  await open(page, '/mypage/settings');
  const bookingMail = page.getByRole('switch', { name: '예약·결제 메일 알림' });
  for (const checked of [false, true, false]) {
    await bookingMail.click();
    await expect(bookingMail).toBeChecked({ checked });
  }
  release();
  await expect.poll(() => sent).toEqual([false, true, false]);
});

test('with the menu switch on, an answer to my inquiry raises a browser notification', async ({
  playwright,
  site,
}) => {
  await using browser = await playwright.chromium.launch(launchOptions);
  const page = await browser.newPage({ baseURL: site.url, permissions: ['notifications'] });
  await logIn(page, email);
  await page.clock.install();
  await page.addInitScript(() => {
    window.Notification = new Proxy(Notification, {
      construct(Real, parts) {
        document.body.dataset.notified = parts[0];
        return new Real(...parts);
      },
    });
  });
  await open(page, '/mypage/wishlist');
  await accountMenu(page).click();
  await page.getByRole('switch', { name: '알림 허용' }).click();
  await expect(page.getByRole('switch', { name: '알림 허용' })).toBeChecked();

  const [member, operator] = [await site.as(email), await site.as('operator')];
  const [{ id: categoryId }] = await member.ok('GET /api/category');
  const form = { categoryId, questionTitle: '주차 문의', questionContent: '주차할 수 있나요?' };
  const { id } = await member.ok('POST /api/qna', { form });
  await operator.ok('PUT /api/console/inquiries/{id}/answer', {
    params: { id },
    body: { answerContent: '할 수 있습니다.' },
  });

  await page.clock.fastForward('01:00');
  await expect(page.locator('body')).toHaveAttribute('data-notified', /답변/);
  expect((await site.mailTo(email, /답변/)).text).toContain(`/qna/detail/${id}`);
});

test('withdrawal ends at home, logged out for good', async ({ page }) => {
  await open(page, '/mypage/profile');
  await press(page, '회원 탈퇴');
  await answer(page, '정말 탈퇴하시겠습니까?', '탈퇴');
  await expect(page).toHaveURL('/');
  await expect(accountMenu(page)).toHaveCount(0);
  await page.goto('/mypage/profile');
  await expect(page).toHaveURL(/\/login/);
});

test('/mypage leads to the profile, which is fetched once', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  await open(page, '/mypage');
  await expect(page.getByRole('button', { name: '전화번호 등록' })).toBeVisible();
  await expect(page).toHaveURL('/mypage/profile');
  expect(fetched.filter((path) => path === '/api/member/profile')).toHaveLength(1);
});
