import { expect, inDays, open, test } from '../support/fixtures';

test('a day that is typed and saved with the very next click is a holiday', async ({ pageAs }) => {
  // Beyond the booking horizon, so that no other test's refund changes.
  const day = inDays(900);
  const page = await pageAs('operator');
  await open(page, '/console/refund-rules');
  await page.getByLabel('날짜').click();
  await page.keyboard.type(day);
  await page.getByRole('button', { name: '환불 규정 저장' }).click();

  await expect(page.getByText('환불 규정을 저장했습니다.')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel(`${day} 임시공휴일 삭제`)).toBeVisible();
  await expect(page.getByText(/저장하지 않은 내용/)).toHaveCount(0);
});
