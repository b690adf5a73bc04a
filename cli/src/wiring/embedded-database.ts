import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { SetupError, createDb } from '@workation/api/platform';
import pg from 'pg';
import type { Logger } from 'pino';
import { prepareDataFolder } from './data-folder';
import type { Database } from './database';
import { lockFolder } from './lock-folder';

const UPKEEP_INTERVAL_MS = 5 * 60_000;

/** Creating a database takes about 500 MB, which only the end of a thread gives back. */
const CREATE_DATABASE = `
  const { workerData } = require('node:worker_threads');
  const { PGlite } = require(workerData.library);
  PGlite.create(workerData.folder).then((pglite) => pglite.close());`;

/** The folder appears whole or not at all, since a half-made one could never be opened. */
async function createFolder(folder: string): Promise<void> {
  const partial = `${folder}.partial`;
  await rm(partial, { recursive: true, force: true });
  const library = createRequire(import.meta.url).resolve('@electric-sql/pglite');
  const workerData = { library, folder: partial };
  await once(new Worker(CREATE_DATABASE, { eval: true, workerData }), 'exit');
  await rename(partial, folder);
}

async function openFolder(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await createFolder(folder);
  return PGlite.create(folder).catch((cause: unknown) => {
    throw new SetupError(
      `Cannot open the embedded database in ${folder}: set DATA_DIR to an empty folder, and restore a backup there to keep your data.`,
      { cause },
    );
  });
}

export async function openEmbeddedDatabase(dataDir: string, log: Logger): Promise<Database> {
  const root = await prepareDataFolder(dataDir);
  // PGlite does not lock its folder, and two processes on one folder lose each other's writes.
  const unlock = await lockFolder(root);
  const pglite = await openFolder(path.join(root, 'database'));
  const config = createPgConfig(pglite) as unknown as pg.PoolConfig;
  const pool = new pg.Pool({ ...config, max: 1, idleTimeoutMillis: 0 });

  // It has no background processes to do these.
  const upkeep = async (): Promise<void> => {
    await pool.query('vacuum analyze');
    await pool.query('checkpoint');
  };
  const timer = setInterval(() => {
    upkeep().catch((error: unknown) => log.warn({ err: error }, 'database upkeep failed'));
  }, UPKEEP_INTERVAL_MS).unref();

  return {
    db: createDb(pool),
    pool,
    patientPool: pool,
    async close() {
      clearInterval(timer);
      await pool.end();
      await pglite.close();
      await unlock();
    },
  };
}
