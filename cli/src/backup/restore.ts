import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import {
  type Area,
  type FileStore,
  SetupError,
  createDb,
  createDiskFileStore,
  createLog,
  inOneTransaction,
  migrate,
  migrationsOf,
  startJobs,
} from '@workation/api/platform';
import type pg from 'pg';
import { type ReadEntry, extract } from 'tar';
import { copyFiles } from './copy-files';
import { loadDatabase } from './load-database';
import { FILES_FOLDER, FORMAT, MANIFEST_FILE, type Manifest, manifestSchema } from './manifest';
import { readTables } from './schema';

const AS_NEW_FILES = { preserveOwner: false, noMtime: true };
const NEWER = 'A newer version of workation made this backup: restore it with that version.';

async function unpack(archive: string, folder: string): Promise<Manifest> {
  if (!existsSync(archive)) throw new SetupError(`There is no file ${archive}: check its name.`);
  try {
    const filter = (_: string, entry: unknown): boolean => (entry as ReadEntry).type === 'File';
    await extract({ file: archive, cwd: folder, strict: true, filter, ...AS_NEW_FILES });
    const manifest = JSON.parse(await readFile(path.join(folder, MANIFEST_FILE), 'utf8'));
    if (manifest.format > FORMAT) throw new SetupError(NEWER);
    return manifestSchema.parse(manifest);
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    if ((cause as NodeJS.ErrnoException).code === 'ENOSPC') {
      throw new SetupError(`${tmpdir()} has no room to unpack the backup: set TMPDIR.`);
    }
    throw new SetupError(`${archive} is damaged or is not a backup: restore another one.`, {
      cause,
    });
  }
}

/** The schema as it was when the backup was made. */
function schemaOf(manifest: Manifest, areas: readonly Area[]): Area {
  const applied = migrationsOf(areas).filter(([name]) => manifest.migrations.includes(name));
  if (applied.length < manifest.migrations.length) throw new SetupError(NEWER);
  return { name: 'backup', migrations: Object.fromEntries(applied) };
}

/** Fills an empty database, which stays empty if anything fails, and brings it up to date. */
export async function restore(
  pool: pg.Pool,
  files: FileStore,
  areas: readonly Area[],
  archive: string,
): Promise<Manifest> {
  if ((await readTables(createDb(pool))).length > 0) {
    throw new SetupError(
      'This database is not empty: point DATABASE_URL at a new database, or DATA_DIR at a new folder.',
    );
  }
  const folder = await mkdtemp(path.join(tmpdir(), 'workation-restore-'));
  const jobs = await startJobs(pool, createLog('error'));
  try {
    const manifest = await unpack(archive, folder);
    const schema = schemaOf(manifest, areas);
    const copied = await copyFiles(createDiskFileStore(path.join(folder, FILES_FOLDER)), files);
    if (copied !== manifest.files) {
      throw new SetupError('The backup is missing some of its files: restore another one.');
    }
    for (const queue of new Set(manifest.jobs.map((job) => job.queue))) await jobs.create(queue);

    await inOneTransaction(pool, async (db) => {
      await migrate(db, [schema]);
      await loadDatabase(db.withoutPlugins(), manifest, folder);
      await migrate(db, areas);
      for (const { queue, data } of manifest.jobs) await jobs.send(db, queue, data);
    });
    return manifest;
  } finally {
    await jobs.stop();
    await rm(folder, { recursive: true, force: true });
  }
}
