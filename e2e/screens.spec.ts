/**
 * Opens every declared route and holds it to the rules for all screens. A file in `screens/` lists
 * rows: `{ route, as?, name?, prepare?(site) => { path?, as? }, act?(page) }`. `route` is the
 * declared path, `prepare` makes the data, and `act` reaches a further state, such as a dialog.
 */
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { apps, root } from '../scripts/workspace.js';
import { checkScreen } from './support/check-screen';
import { expect, logIn, open, test } from './support/fixtures';

const files = readdirSync(path.join(import.meta.dirname, 'screens'));
const lists = await Promise.all(files.map((file) => import(`./screens/${file}`)));
const rows = lists.flatMap((list, index) =>
  list.default.map((row) => ({ ...row, owner: path.parse(files[index]).name })),
);

test.describe.configure({ mode: 'parallel' });
test.use({ contextOptions: { reducedMotion: 'reduce' } });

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
    const { path = row.route, as = row.as } = (await row.prepare?.(site)) ?? {};
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    if (as) await logIn(page, as);
    await open(page, path);

    await expect(page.locator('main [data-boundary]')).toBeVisible();
    await expect(page.getByText('불러오는 중입니다')).toHaveCount(0);
    await row.act?.(page);
    await checkScreen(page, name);
    expect(problems).toEqual([]);
  });
}
