import { expect, test } from '../e2e/support/fixtures';

test('a member of mf-reviews sees how many packages they wish for', async ({ page, enter }) => {
  await enter('mf-reviews');
  await expect(page.getByText('찜한 패키지가 1개 있습니다.')).toBeVisible();
});
