import { launchOptions } from '../support/browser';
import { expect, open, test } from '../support/fixtures';

// Playwright turns the back/forward cache off, and the headless shell has none.
test.use({
  launchOptions: { ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] },
});

test('Back from another site restores the running page, and brings its data up to date', async ({
  page,
  site,
}) => {
  await open(page, '/packages');
  const opened = await page.evaluate(() => performance.timeOrigin);
  await page.goto(`${site.url.replace('127.0.0.1', 'localhost')}/robots.txt`);
  await page.goBack({ waitUntil: 'commit' });

  const devtools = await page.context().newCDPSession(page);
  const read = async (expression) =>
    (await devtools.send('Runtime.evaluate', { expression })).result.value;
  await expect.poll(() => read('performance.timeOrigin')).toBe(opened);
  const asked = `performance.getEntriesByType('resource').filter(({ name }) => name.includes('/api/package?')).length`;
  await expect.poll(() => read(asked)).toBeGreaterThan(0);
});
