import { launchOptions } from '../support/browser';
import { expect, inDays, logIn, open, test } from '../support/fixtures';

// Playwright turns the back/forward cache off, and the headless shell has none.
test.use({
  launchOptions: { ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] },
});

const stay = `guests=2&checkIn=${inDays(50)}&checkOut=${inDays(54)}`;

for (const [name, path, call, account] of [
  ['the home page', '/', '/api/package'],
  ['a search', `/search?${stay}`, '/api/package?', 'member'],
  ["a package's page", `/packages/1?${stay}`, '/api/package/1', 'member'],
]) {
  test(`Back from another site restores ${name}, and brings its data up to date`, async ({
    page,
    site,
  }) => {
    if (account) await logIn(page, account);
    await open(page, path);
    await expect(page.getByRole('button', { name: /계정 메뉴/ })).toHaveCount(account ? 1 : 0);
    const opened = await page.evaluate(() => {
      performance.clearResourceTimings();
      return performance.timeOrigin;
    });
    await page.goto(`${site.url.replace('127.0.0.1', 'localhost')}/robots.txt`);
    await page.goBack({ waitUntil: 'commit' });

    const devtools = await page.context().newCDPSession(page);
    const read = async (expression) =>
      (await devtools.send('Runtime.evaluate', { expression })).result.value;
    await expect.poll(() => read('performance.timeOrigin')).toBe(opened);
    const asked = `performance.getEntriesByType('resource').map(({ name }) => name).join()`;
    await expect.poll(() => read(asked)).toContain(call);
  });
}
