import { choose } from '../support/controls';
import { expect, logIn, open, test } from '../support/fixtures';
import { startSite } from '../support/site';

// Its own, since other tests need the scenario's missing scan to stay missing.
let site;
test.beforeAll(async () => (site = await startSite()));
test.afterAll(() => site.stop());

test('a USB scanner works straight after a list was used, and a typed time corrects a day', async ({
  page,
}) => {
  const { path } = await site.scenario('mf-qrcode', 'office');
  await logIn(page, 'host', site.url);
  await open(page, `${site.url}/console/desk`);
  await choose(page, '스캔하면', '바로 체크인');
  await page.keyboard.type(`${path.replace('/qrcode/', '')}\n`);
  await expect(page.getByText('검수 회원 님 체크인을 기록했습니다.')).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveValue('');

  await page.getByRole('button', { name: '정정', exact: true }).first().click();
  await page.getByLabel('시각').pressSequentially('2130');
  await page.getByLabel('사유').focus();
  await page.keyboard.insertText('본인에게 확인했습니다');
  await page.getByRole('button', { name: '기록 정정' }).click();
  await expect(page.getByText('기록 정정 완료')).toBeVisible();
  await expect(page.locator('li', { hasText: '정정: 본인에게' })).toContainText('21:30');
});

test('on a phone, the banner comes and goes without moving a button', async ({ page }) => {
  const { path } = await site.scenario('mf-qrcode', 'arriving');
  await page.setViewportSize({ width: 360, height: 640 });
  await logIn(page, 'host', site.url);
  await open(page, `${site.url}/console/desk`);
  await page.getByRole('searchbox').fill(path.replace('/qrcode/', ''));
  await page.keyboard.press('Enter');
  const checkIn = page.getByRole('button', { name: '체크인', exact: true });
  const top = () => checkIn.evaluate((button) => button.getBoundingClientRect().top + scrollY);
  const before = await top();

  await checkIn.click();
  await expect(page.getByText('체크인을 기록했습니다.')).toBeInViewport();
  expect(await top()).toBe(before);

  await page.getByRole('button', { name: /되돌리기$/ }).click();
  await page.getByLabel('사유').fill('잘못 눌렀습니다');
  await page.getByRole('button', { name: '기록 취소' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('체크인을 기록했습니다.')).toBeHidden();
  expect(await top()).toBe(before);
});
