import { type Settings, SetupError } from '@workation/api/platform';
import pg from 'pg';
import type { Logger } from 'pino';

/** Covers both connecting and waiting for a free connection. */
const CONNECT_TIMEOUT_MS = 15_000;
/** A process that vanishes without closing its sockets must not keep rooms locked. */
const ABANDONED_TRANSACTION_MS = 120_000;
const OLDEST_VERSION = 15;

export interface Database {
  pool: pg.Pool;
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
  const pool = new pg.Pool({
    connectionString: settings.DATABASE_URL,
    max: settings.DATABASE_POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: ABANDONED_TRANSACTION_MS,
    keepAlive: true,
    application_name: 'workation',
  });
  // Unheard, either event would end the process. A busy connection's query reports the loss itself.
  pool.on('error', (error) => log.warn({ err: error }, 'database connection lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  await checkServer(pool);
  return { pool, close: () => pool.end() };
}
