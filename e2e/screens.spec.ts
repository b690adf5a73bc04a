/** Opens every declared route and holds it to the rules for all screens. Rows: support/screen-rows.ts. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { apps, root } from '../scripts/workspace.js';
import { checkScreen } from './support/check-screen';
import { expect, open, test } from './support/fixtures';
import { prepareRow, readScreenRows } from './support/screen-rows';
import { weighPage, weightLimit } from './support/weight';

const rows = await readScreenRows();

const manifests = apps.map((app) =>
  JSON.parse(readFileSync(path.join(root, app, 'dist/release.json'), 'utf8')),
);

/** Whether a file is one that only pages under /console load. */
function isStaffOnly(url) {
  const [, name, file] = url.match(/\/remotes\/([^/]+)\/[^/]+\/(.+)/);
  const users = Object.entries(manifests.find((manifest) => manifest.name === name).routeFiles)
    .filter(([, { files }]) => files.includes(file))
    .map(([route]) => route);
  return users.length > 0 && users.every((route) => route.startsWith('/console'));
}

test.describe.configure({ mode: 'parallel' });

test('every declared route has a row', () => {
  const declared = apps.flatMap((app) =>
    JSON.parse(readFileSync(path.join(root, app, 'remote.json'), 'utf8')).routes.map(
      (route) => route.path,
    ),
  );
  expect(declared.filter((route) => !rows.some((row) => row.route === route))).toEqual([]);
});

for (const row of rows) {
  const name = [row.route, row.name].filter(Boolean).join(' ');
  test(`screen ${row.owner}: ${name}`, async ({ page, site }) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    await open(page, await prepareRow(page, site, row));
    if (!row.route.startsWith('/console')) {
      const { kilobytes, files } = await weighPage(page);
      expect.soft(kilobytes, 'brotli KB until live').toBeLessThanOrEqual(weightLimit(row.route));
      expect.soft(files.filter(({ name }) => isStaffOnly(name))).toEqual([]);
    }

    await expect(page.locator('main [data-boundary]')).toBeVisible();
    await expect(page.getByText('불러오는 중입니다')).toHaveCount(0);
    await row.act?.(page);
    await checkScreen(page, name);
    expect(problems).toEqual([]);
  });
}
