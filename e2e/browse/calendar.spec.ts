import { addDays, formatDay } from '../../shared/src/rules/dates';
import { expect, inDays, open, test } from '../support/fixtures';
import { findPackage, yearOfNext } from './booking-steps';

const field = (page, label) => page.getByLabel(label, { exact: true });
const dayButton = (page, day) =>
  page.getByRole('button', { name: `${day.slice(0, 4)}년 ${formatDay(day)}` });

test('30 May to 2 June is picked by touch, in Korean, on a small English phone', async ({
  site,
  pageAs,
}) => {
  const year = yearOfNext('05-30');
  const viewport = { width: 360, height: 640 };
  const page = await pageAs(null, { viewport, hasTouch: true, isMobile: true, locale: 'en-US' });
  await open(page, `/packages/${(await findPackage(site)).id}`);

  await page.getByRole('link', { name: '예약하기' }).tap();
  await field(page, '체크인').tap();
  const calendar = page.getByRole('dialog');
  await expect(calendar.getByRole('columnheader')).toHaveText([...'일월화수목금토']);
  await expect(dayButton(page, inDays(0))).toBeEnabled();
  while (!(await calendar.textContent()).includes(`${year}년5월`)) {
    await calendar.getByRole('button', { name: /^다음 달/ }).tap();
  }
  await expect(calendar.getByRole('table')).toBeInViewport({ ratio: 1 });
  await dayButton(page, `${year}-05-30`).tap();
  await expect(calendar).toBeHidden();

  await field(page, '체크아웃').tap();
  await expect(dayButton(page, `${year}-05-30`)).toBeDisabled();
  await dayButton(page, `${year}-06-02`).tap();
  await expect(page.getByRole('heading', { name: /3박 4일/ })).toBeVisible();
  await expect(field(page, '체크아웃')).toHaveAttribute('inputmode', 'none');
});

test('the calendar works by keyboard across months, and by its month buttons', async ({ page }) => {
  await open(page, '/');
  await field(page, '체크인').press('ArrowDown');
  await expect(dayButton(page, inDays(0))).toBeFocused();
  for (let week = 0; week < 7; week++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(field(page, '체크인')).toHaveValue(inDays(50));
  await expect(field(page, '체크인')).toBeFocused();

  await field(page, '체크인').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^다음 달/ })
    .click();
  const midNextMonth = `${addDays(`${inDays(50).slice(0, 8)}28`, 7).slice(0, 8)}20`;
  await dayButton(page, midNextMonth).click();
  await expect(field(page, '체크인')).toHaveValue(midNextMonth);

  await field(page, '체크아웃').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('sold-out nights are marked, and a stay can end on one but not cross it', async ({
  page,
  enter,
}) => {
  await enter('mf-packages', { scenario: 'sold-out', role: 'anonymous' });
  await expect(page.getByLabel('옵션 선택')).toContainText('1개 남음');

  await field(page, '체크인').click();
  await expect(dayButton(page, inDays(12))).toHaveAccessibleName(/매진$/);
  await expect(dayButton(page, inDays(12))).toBeDisabled();
  await field(page, '체크아웃').click();
  await expect(dayButton(page, inDays(12))).toBeEnabled();
  await expect(dayButton(page, inDays(13))).toBeDisabled();
});
