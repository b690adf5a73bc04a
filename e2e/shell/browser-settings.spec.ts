import { accountMenu, logInByForm } from '../account/steps';
import { chooseStay, findPackage } from '../browse/booking-steps';
import { expect, inDays, open, test } from '../support/fixtures';
import { PASSWORD } from '../support/site';

let problems;
test.beforeEach(({ page }) => {
  problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
});
test.afterEach(() => expect(problems).toEqual([]));

/** As Chrome does when every cookie is blocked. */
function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, {
      configurable: true,
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  }
}

/** Swaps each run of text for a `<font>`, as a translator does, and keeps the words. */
function translate(root) {
  root.normalize();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => !parentElement.closest('font, select'))) {
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
}

test('with storage blocked, a visitor browses and logs in', async ({ page }) => {
  await page.addInitScript(blockStorage);
  await open(page, '/packages');
  const card = page.getByRole('main').locator('a[href^="/packages/"]').first();
  await card.click();
  await expect(page.getByLabel('옵션 선택')).toBeVisible();
  const address = page.url();
  await page.getByRole('banner').getByRole('link', { name: '로그인' }).click();
  await logInByForm(page, 'member@example.com', PASSWORD);
  await expect(accountMenu(page)).toBeVisible();
  await expect(page).toHaveURL(address);
});

test('a translated page says what an untranslated one does, as the stay changes', async ({
  page,
  site,
}) => {
  const detail = await findPackage(site);
  const plain = await page.context().newPage();
  for (const tab of [plain, page]) await chooseStay(tab, detail);
  const textOf = (tab) => tab.getByRole('main').textContent();
  const isSame = async () => expect(await textOf(page)).toBe(await textOf(plain));

  for (const nights of [2, 5]) {
    await page.locator('body').evaluate(translate);
    for (const tab of [plain, page]) {
      await tab.getByLabel('체크아웃', { exact: true }).fill(inDays(40 + nights));
      await expect(tab.getByText(`${nights}박 ${nights + 1}일`).first()).toBeVisible();
    }
    await expect(isSame).toPass({ timeout: 15_000 });
  }
});
