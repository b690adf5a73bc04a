import { existsSync } from 'node:fs';
import {
  type FileStore,
  type Settings,
  SetupError,
  createLog,
  readSettings,
} from '@workation/api/platform';
import type pg from 'pg';
import { openDatabase, openFileStore, siteAreas } from '../wiring';
import { backUp } from './back-up';
import { summarise } from './manifest';
import { restore } from './restore';

/** Opens the stores as they are: a backup from before an upgrade must not migrate. */
async function withStores<Result>(
  settings: Settings,
  work: (pool: pg.Pool, files: FileStore) => Promise<Result>,
): Promise<Result> {
  const files = await openFileStore(settings);
  const { patientPool, close } = await openDatabase(settings, createLog('error'));
  return work(patientPool, files).finally(close);
}

export async function runBackup(file?: string): Promise<void> {
  const settings = readSettings(process.env);
  if (!settings.S3_URL && !existsSync(settings.DATA_DIR)) {
    throw new SetupError(`There is no ${settings.DATA_DIR}: set DATA_DIR to the site's folder.`);
  }
  const archive = file ?? `workation-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.tar.gz`;
  const manifest = await withStores(settings, (pool, files) => backUp(pool, files, archive));
  console.log(`Wrote ${archive}: ${summarise(manifest)}.`);
}

export async function runRestore(archive: string): Promise<void> {
  const manifest = await withStores(readSettings(process.env), (pool, files) =>
    restore(pool, files, siteAreas(), archive),
  );
  console.log(`Restored ${summarise(manifest)}, as of ${manifest.createdAt}.`);
}
