import { launchOptions } from '../support/browser';
import { expect, open, test, untilLive } from '../support/fixtures';

// Playwright turns the back/forward cache off, and the headless shell has none.
test.use({
  launchOptions: { ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] },
});

const leave = (page, site) => page.goto(`${site.url.replace('127.0.0.1', 'localhost')}/robots.txt`);

test('Back from another site restores the running page, and brings its data up to date', async ({
  page,
  site,
}) => {
  await open(page, '/packages');
  await page.waitForLoadState('networkidle');
  const opened = await page.evaluate(() => performance.timeOrigin);
  await leave(page, site);
  await page.goBack({ waitUntil: 'commit' });

  const devtools = await page.context().newCDPSession(page);
  const read = async (expression) =>
    (await devtools.send('Runtime.evaluate', { expression })).result.value;
  await expect.poll(() => read('performance.timeOrigin')).toBe(opened);
  const asked = `performance.getEntriesByType('resource').filter(({ name }) => name.includes('/api/package?')).length`;
  await expect.poll(() => read(asked)).toBeGreaterThan(0);
});

test('a page that the browser could not keep is fetched again, with the time and login of now', async ({
  page,
  site,
}) => {
  const servedAt = () =>
    page.evaluate(() => JSON.parse(document.getElementById('boot').textContent).site.now);
  await open(page, '/notice');
  const first = await servedAt();
  // A page that holds a lock is never kept.
  await page.evaluate(() => void navigator.locks.request('held', () => new Promise(() => {})));
  await leave(page, site);
  await page.goBack();
  await untilLive(page);
  expect(Date.parse(await servedAt())).toBeGreaterThan(Date.parse(first));
});
