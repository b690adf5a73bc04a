import {
  type Db,
  type Settings,
  SetupError,
  createPool,
  createServingDb,
} from '@workation/api/platform';
import type pg from 'pg';
import type { Logger } from 'pino';

const OLDEST_VERSION = 15;

export interface Database {
  db: Db;
  /** The connections behind `db`. */
  pool: pg.Pool;
  /** With time-outs long enough for a migration, a backup, a restore or the demo's seed. */
  patientPool: pg.Pool;
  close(): Promise<void>;
}

async function checkServer(pool: pg.Pool): Promise<void> {
  const { rows } = await pool
    .query<{ server_version: string }>('show server_version')
    .catch(({ message, code }: NodeJS.ErrnoException) => {
      throw new SetupError(
        `Cannot connect to PostgreSQL (${message || code}): start it, or correct DATABASE_URL.`,
      );
    });
  const version = parseInt(rows[0]?.server_version ?? '', 10);
  if (version < OLDEST_VERSION) {
    throw new SetupError(
      `PostgreSQL ${version} is too old: point DATABASE_URL at version ${OLDEST_VERSION} or later.`,
    );
  }
}

export async function openDatabase(settings: Settings, log: Logger): Promise<Database> {
  if (!settings.DATABASE_URL) {
    // Loaded on demand, so that production does not carry it in memory.
    const { openEmbeddedDatabase } = await import('./embedded-database');
    return openEmbeddedDatabase(settings.DATA_DIR, log);
  }
  const { DATABASE_URL: url, DATABASE_POOL_SIZE: size } = settings;
  const open = (seconds: number): pg.Pool =>
    createPool({ url, size, timeoutMs: seconds * 1000 }, log);
  const pool = open(settings.DATABASE_TIMEOUT_SECONDS);
  const patientPool = open(settings.DATABASE_LONG_TIMEOUT_SECONDS);
  await checkServer(pool);
  return {
    db: createServingDb(pool),
    pool,
    patientPool,
    close: async () => void (await Promise.all([pool.end(), patientPool.end()])),
  };
}
