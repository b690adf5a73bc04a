/** Opens every declared route and holds it to the rules for all screens. Rows: support/screen-rows.ts. */
import { apps } from '../scripts/workspace.js';
import { checkScreen } from './support/check-screen';
import { expect, open, test } from './support/fixtures';
import { manifestOf, prepareRow, readScreenRows } from './support/screen-rows';
import { weighPage, weightLimit } from './support/weight';

const owners = process.env.TESTED_APP ? [process.env.TESTED_APP] : apps;
const rows = await readScreenRows(owners);
const manifests = owners.map(manifestOf);

/** Whether a file is one that only pages under /console load. */
function isStaffOnly(url) {
  const [, name, file] = url.match(/\/remotes\/([^/]+)\/[^/]+\/(.+)/);
  const users = Object.entries(manifestOf(name).routeFiles)
    .filter(([, { files }]) => files.includes(file))
    .map(([route]) => route);
  return users.length > 0 && users.every((route) => route.startsWith('/console'));
}

test.describe.configure({ mode: 'parallel' });

test('every declared route has a row', () => {
  const declared = manifests.flatMap(({ routes }) => routes.map((route) => route.path));
  expect(declared.filter((route) => !rows.some((row) => row.route === route))).toEqual([]);
});

for (const row of rows) {
  const name = [row.route, row.name].filter(Boolean).join(' ');
  test(`screen ${row.owner}: ${name}`, async ({ page, site, alone }) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    const url = new URL(await prepareRow(page, site, row), site.url);
    if (alone) url.searchParams.set('role', 'browser');
    await open(page, url.href);
    // Alone, a remote brings its own copy of all that the shell would share.
    if (!alone && !row.route.startsWith('/console')) {
      const { kilobytes, files } = await weighPage(page);
      expect.soft(kilobytes, 'brotli KB until live').toBeLessThanOrEqual(weightLimit(row.route));
      expect.soft(files.filter(({ name }) => isStaffOnly(name))).toEqual([]);
    }

    await expect(page.locator('main [data-boundary]:not([data-slot])')).toBeVisible();
    await expect(page.getByText('불러오는 중입니다')).toHaveCount(0);
    await row.act?.(page);
    await checkScreen(page, name);
    expect(problems).toEqual([]);
  });
}

for (const { name, extensions = [] } of manifests) {
  for (const { slot } of extensions) {
    test(`screen ${name}: extension for ${slot}`, async ({ page }) => {
      await open(page, `/?${new URLSearchParams({ bench: name, extension: slot })}`);
      await expect(page.locator(`[data-slot="${slot}"]`)).toBeAttached();
      await page.waitForLoadState('networkidle');
      await checkScreen(page, slot);
    });
  }
}
