import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { roleFor } from '../../gateway/src/bench/roles';
import { apps, root } from '../../scripts/workspace.js';
import { logIn } from './fixtures';

export const manifestOf = (app) =>
  JSON.parse(readFileSync(path.join(root, app, 'dist/release.json'), 'utf8'));

async function rowsOf(owner) {
  const file = path.join(root, owner, 'screens.ts');
  const written = existsSync(file) ? (await import(pathToFileURL(file).href)).default : [];
  const plain = manifestOf(owner)
    .routes.filter(({ path }) => !/[:*]/.test(path) && !written.some(({ route }) => route === path))
    .map(({ path, access }) => ({ route: path, as: access === 'public' ? null : roleFor(access) }));
  return [...written, ...plain].map((row) => ({ ...row, owner }));
}

/**
 * Each app's `screens.ts` lists rows: `{ route, as?, name?, prepare?, act? }`. `route` is the
 * declared path, `prepare(site)` makes the data and may give `{ path, as }`, and `act(page)` reaches
 * a further state, such as an open dialog. A page with no parameter in its path needs no row.
 */
export async function readScreenRows(owners = apps) {
  return (await Promise.all(owners.map(rowsOf))).flat();
}

/** Makes a row's data, logs the page in for it, and gives the path to open. */
export async function prepareRow(page, site, row) {
  const { path = row.route, as = row.as } = (await row.prepare?.(site)) ?? {};
  if (as) await logIn(page, as);
  return path;
}
