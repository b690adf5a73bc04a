import { test as base } from '@playwright/test';
import { expect, open, untilLive } from '../support/fixtures';
import { startSite } from '../support/site';

let site;
base.beforeAll(async () => (site = await startSite({ args: ['--alone', 'mf-qna'] })));
base.afterAll(() => site.stop());

const openList = (page, scenario) =>
  open(page, `${site.url}/qna/list?role=member&scenario=${scenario}`);

base(
  'the toolbar picks a role and a scenario, and the address reproduces them',
  async ({ page, browser }) => {
    await open(page, site.url);
    await expect(page).toHaveURL(/\/qna.*role=member&scenario=typical/);
    await expect(page.getByRole('table')).toContainText('답변대기');

    await page.getByLabel('시나리오').selectOption('empty');
    await expect(page.getByText('데이터가 없습니다.')).toBeVisible();
    const colleague = await browser.newPage();
    await open(colleague, page.url());
    await expect(colleague.getByText('데이터가 없습니다.')).toBeVisible();
    await colleague.close();

    await page.getByLabel('역할').selectOption('anonymous');
    await untilLive(page);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      '다른 영역으로 가는 링크입니다',
    );
    await expect(page.locator('main code')).toContainText('/login?next=');
  },
);

base("a build's source maps and scenarios are not served", async ({ request }) => {
  for (const file of [
    'private/scenarios.js',
    '/private/scenarios.js',
    'x%2F..%2Fprivate/scenarios.js',
  ]) {
    expect((await request.get(`${site.url}/alone/remote/${file}`)).status()).toBe(404);
  }
  await expect(await request.get(`${site.url}/alone/remote/mf-manifest.json`)).toBeOK();
});

base('the shared scenarios lengthen, delay and fail the replies', async ({ page }) => {
  await openList(page, 'long-text');
  await expect(page.getByRole('table')).toContainText('아주긴글자아주긴글자');
  await openList(page, 'slow');
  await expect(page.getByText('불러오는 중입니다')).toBeAttached();
  await expect(page.getByRole('table')).toContainText('답변대기');
  await openList(page, 'server-error');
  await expect(page.getByRole('alert')).toContainText('요청을 처리하지 못했습니다');
  await page.goto(`${site.url}/qna/list?scenario=mistyped`);
  await expect(page.getByRole('alert')).toContainText("'mistyped' 시나리오가 없습니다.");
});
