import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** PGlite starts several times faster from a snapshot of an empty database than from nothing. */
export default async function preparePgliteSnapshot({ rootDir }) {
  if (process.env.TEST_DATABASE_URL) return;
  const { dependencies } = JSON.parse(readFileSync(path.join(rootDir, 'package.json'), 'utf8'));
  const file = path.join(rootDir, '.cache', `pglite-${dependencies['@electric-sql/pglite']}.tar`);
  process.env.PGLITE_SNAPSHOT = file;
  if (existsSync(file)) return;

  const { PGlite } = await import('@electric-sql/pglite');
  const pglite = await PGlite.create();
  const snapshot = await pglite.dumpDataDir('none');
  await pglite.close();
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.partial`, Buffer.from(await snapshot.arrayBuffer()));
  renameSync(`${file}.partial`, file);
}
