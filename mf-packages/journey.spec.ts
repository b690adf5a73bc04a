import { giveConsents, goToConfirmation } from '../e2e/browse/booking-steps';
import { expect, inDays, test } from '../e2e/support/fixtures';

test('a member searches, opens a card and asks the host for it', async ({ page, enter }) => {
  await enter('mf-packages', { path: '/' });
  const [checkIn, checkOut] = [inDays(50), inDays(52)];

  await page.getByRole('button', { name: /여행지/ }).click();
  await page.getByRole('dialog', { name: '필터' }).getByRole('button', { name: '검색' }).click();
  await expect(page.getByLabel('인원')).toBeFocused();
  await page.keyboard.type('2');
  await page.getByLabel('체크인', { exact: true }).fill(checkIn);
  await page.getByLabel('체크아웃', { exact: true }).fill(checkOut);
  await page.getByRole('button', { name: '검색', exact: true }).click();

  await expect(page.getByRole('heading', { name: '강원 워케이션' })).toBeVisible();
  expect(Object.fromEntries(new URL(page.url()).searchParams)).toMatchObject({
    destination: '강원',
    guests: '2',
    checkIn,
    checkOut,
  });
  const card = page.getByRole('article').filter({ hasText: '공공 패키지 수수료' }).first();
  const [total] = (await card.getByText(/^총 /).textContent()).match(/[\d,]+원/);
  await card.getByRole('link').click();

  await expect(page.getByLabel('체크아웃', { exact: true })).toHaveValue(checkOut);
  await goToConfirmation(page);
  await expect(page.getByRole('definition').filter({ hasText: total })).toBeVisible();
  await giveConsents(page);
  await page.getByRole('button', { name: '예약 요청하기' }).click();

  await expect(page.getByText('예약이 완료되었습니다.')).toBeVisible();
  await page.getByRole('button', { name: '확인', exact: true }).click();
  await expect(page.getByRole('heading', { name: '워케이션 패키지' })).toBeVisible();
});
