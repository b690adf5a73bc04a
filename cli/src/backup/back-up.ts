import { existsSync } from 'node:fs';
import { mkdtemp, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type FileStore, SetupError, createDb, createDiskFileStore } from '@workation/api/platform';
import type pg from 'pg';
import { create } from 'tar';
import { copyFiles } from './copy-files';
import { dumpDatabase } from './dump-database';
import { FILES_FOLDER, FORMAT, MANIFEST_FILE, type Manifest } from './manifest';

const OWNER_ONLY = 0o600;

/** The archive appears whole or not at all. */
export async function backUp(pool: pg.Pool, files: FileStore, archive: string): Promise<Manifest> {
  if (existsSync(archive)) throw new SetupError(`${archive} already exists: choose another name.`);
  const folder = await mkdtemp(`${archive}.partial-`).catch(({ code }: NodeJS.ErrnoException) => {
    throw new SetupError(
      `Cannot write ${archive} (${code}): choose a folder that you may write to.`,
    );
  });
  try {
    const createdAt = new Date().toISOString();
    // Files are stored before the rows that name them, so copying them second misses none.
    const database = await dumpDatabase(createDb(pool), folder);
    const copied = await copyFiles(files, createDiskFileStore(path.join(folder, FILES_FOLDER)));
    const manifest = { format: FORMAT, createdAt, ...database, files: copied };
    await writeFile(path.join(folder, MANIFEST_FILE), JSON.stringify(manifest, null, 2));

    const contents = await readdir(folder);
    const file = path.join(folder, 'archive');
    await create({ file, cwd: folder, gzip: true, portable: true, mode: OWNER_ONLY }, contents);
    const handle = await open(file, 'r+');
    await handle.sync().finally(() => handle.close());
    await rename(file, archive);
    return manifest;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
