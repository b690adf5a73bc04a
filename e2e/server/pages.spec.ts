import { checkScreen } from '../support/check-screen';
import { expect, test } from '../support/fixtures';

test("the demo mailbox finds one address's mail, and links into the site", async ({
  page,
  site,
}) => {
  const email = await site.newMember();
  await page.goto('/demo/mail?to=nobody@example.com');
  await expect(page.getByText('아직 도착한 메일이 없습니다.')).toBeVisible();

  await page.getByLabel('받는 사람').fill(email);
  await page.getByRole('button', { name: '메일 확인' }).click();
  await expect(page.getByRole('article')).toContainText(email);
  await checkScreen(page, 'demo mailbox');
  await page.getByRole('article').getByRole('link').click();
  await expect(page).toHaveURL(/\/verify/);
});

test('the API reference makes a call from the browser', async ({ page }) => {
  await page.goto('/api/docs');
  await page.getByRole('link', { name: 'site', exact: true }).click();
  await page.getByText('Public settings of this site').click();
  await page.getByRole('button', { name: 'Try it out' }).click();
  await page.getByRole('button', { name: 'Execute' }).click();
  await expect(page.locator('.live-responses-table')).toContainText('"demo": true');
});
