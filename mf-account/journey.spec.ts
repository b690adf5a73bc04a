import { answer, fill, press } from '../e2e/account/steps';
import { expect, test } from '../e2e/support/fixtures';

test('a member changes their phone number, then tidies their wishlist', async ({ page, enter }) => {
  await enter('mf-account');
  await press(page, '전화번호 변경');
  await fill(page.getByRole('dialog'), { 전화번호: '+82 10-0000-1234' });
  await press(page, '저장');
  await answer(page, '전화번호를 변경하시겠습니까?');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await expect(page.getByText('010-0000-1234')).toBeVisible();

  await page.getByRole('navigation', { name: '마이페이지' }).getByText('위시리스트').click();
  const hearts = page.getByRole('button', { name: /위시리스트에서 삭제/ });
  await expect(hearts).toHaveCount(5);
  await hearts.first().click();
  await expect(hearts).toHaveCount(4);
});
