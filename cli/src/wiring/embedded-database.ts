import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { SetupError } from '@workation/api/platform/setup-error';
import pg from 'pg';
import type { Logger } from 'pino';
import { prepareDataFolder } from './data-folder';
import type { Database } from './database';
import { lockFolder } from './lock-folder';

const UPKEEP_INTERVAL_MS = 5 * 60_000;

async function openFolder(folder: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  // A first start that is killed leaves a folder that can never be opened, and holds no data.
  const unfinished = `${folder}.unfinished`;
  if (existsSync(unfinished)) await rm(folder, { recursive: true, force: true });
  if (!existsSync(folder)) await writeFile(unfinished, '');
  const pglite = await PGlite.create(folder).catch((cause: unknown) => {
    throw new SetupError(
      `Cannot open the embedded database in ${folder}: set DATA_DIR to an empty folder, and restore a backup there to keep your data.`,
      { cause },
    );
  });
  await rm(unfinished, { force: true });
  return pglite;
}

export async function openEmbeddedDatabase(dataDir: string, log: Logger): Promise<Database> {
  const root = await prepareDataFolder(dataDir);
  // PGlite does not lock its folder, and two processes on one folder lose each other's writes.
  const unlock = await lockFolder(root);
  const pglite = await openFolder(path.join(root, 'database'));
  const { createPgConfig } = await import('@electric-sql/pglite/node-postgres');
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
    pool,
    async close() {
      clearInterval(timer);
      await pool.end();
      await pglite.close();
      await unlock();
    },
  };
}
