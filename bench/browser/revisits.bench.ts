/** What is downloaded on moving to another remote, and on coming back after a release. */
import { logIn, open, test } from '../../e2e/support/fixtures';

const IDLE_MS = 8000;

/** Script and style that came over the network, rather than from the cache, since `from`. */
const downloadedSince = (page, from, pattern = '/remotes/') =>
  page.evaluate(
    ([from, pattern]) =>
      performance
        .getEntriesByType('resource')
        .filter(({ name, startTime }) => startTime >= from && new RegExp(pattern).test(name))
        .filter(({ name }) => /\.(js|css)$/.test(name))
        .reduce((sum, entry) => sum + entry.transferSize, 0) / 1000,
    [from, pattern],
  );

// These pages use no request interception, which would switch the cache off.
async function homePage(browser, site) {
  const page = await browser.newPage({ baseURL: site.url });
  await page.addInitScript(() => performance.setResourceTimingBufferSize(2000));
  await logIn(page, 'member');
  await open(page, '/');
  return page;
}

test('moving from home to 1:1 문의', async ({ browser, site }) => {
  const table = {};
  for (const [label, waitMs] of Object.entries({
    'at once (baseline)': 0,
    'after idle': IDLE_MS,
  })) {
    const page = await homePage(browser, site);
    await page.waitForTimeout(waitMs);
    const from = await page.evaluate(() => performance.now());
    await page.getByRole('banner').getByRole('link', { name: '1:1 문의' }).click();
    await page.locator('[data-boundary=mf-qna] h1').waitFor();
    table[label] = { 'KB of code waited for': await downloadedSince(page, from) };
    await page.close();
  }
  console.table(table);
});

test("a repeat visit to home after another team's release", async ({ browser, site }) => {
  const ours = '/remotes/(shell|mf-packages)/';
  const page = await homePage(browser, site);
  const first = await downloadedSince(page, 0, ours);
  await page.waitForTimeout(IDLE_MS);

  await site.release('mf-qna', 'mf-qna/dist', 'bench');
  await open(page, '/');
  console.table({
    'first visit (baseline)': { 'KB for the shell and this remote': first },
    'after mf-qna was released': {
      'KB for the shell and this remote': await downloadedSince(page, 0, ours),
    },
  });
  await page.close();
});
