import { readdirSync } from 'node:fs';
import path from 'node:path';
import { logIn } from './fixtures';

const folder = path.join(import.meta.dirname, '../screens');

/**
 * Each file in `screens/` lists rows: `{ route, as?, name?, prepare?, act? }`. `route` is the
 * declared path, `prepare(site)` makes the data and may give `{ path, as }`, and `act(page)` reaches
 * a further state, such as an open dialog.
 */
export async function readScreenRows() {
  const files = readdirSync(folder);
  const lists = await Promise.all(files.map((file) => import(`../screens/${file}`)));
  return lists.flatMap((list, index) =>
    list.default.map((row) => ({ ...row, owner: path.parse(files[index]).name })),
  );
}

/** Makes a row's data, logs the page in for it, and gives the path to open. */
export async function prepareRow(page, site, row) {
  const { path = row.route, as = row.as } = (await row.prepare?.(site)) ?? {};
  if (as) await logIn(page, as);
  return path;
}
