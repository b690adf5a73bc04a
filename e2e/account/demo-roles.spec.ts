import { expect, open, test } from '../support/fixtures';

test('each demo role is one press away, and opens on its day', async ({ page }) => {
  for (const [role, work] of [
    ['회원', '경주 달빛 한옥 워케이션'],
    ['호스트', '오늘 도착'],
    ['프런트 직원', '박견본'],
    ['운영자', '환불'],
    ['지원금 담당자', '오본보기'],
  ]) {
    await open(page, '/login');
    await page.getByRole('button', { name: new RegExp(`^${role} `) }).click();
    await page.waitForURL(/\/(mypage|console)\//);
    await expect(page.locator('main [data-boundary]').first()).toContainText(work);
  }
});
