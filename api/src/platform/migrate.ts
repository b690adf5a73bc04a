import { type Migration, Migrator, sql } from 'kysely';
import pRetry from 'p-retry';
import type { Logger } from 'pino';
import type { Area } from './area-type';
import { DEADLOCK, LOCK_TIMEOUT, hasCode } from './collisions';
import type { Db } from './database';
import { SetupError } from './setup-error';

const RETRY_MINUTES = 10;
const RETRY = {
  retries: Infinity,
  minTimeout: 200,
  maxTimeout: 2000,
  randomize: true,
  maxRetryTime: RETRY_MINUTES * 60_000,
};

/**
 * Requests queue behind a migration that waits for a table, so it gives way before PostgreSQL looks
 * for a deadlock, at one second. If traffic never lets it through, it waits past that and they give way.
 */
const lockWaitMs = (attempt: number): number => (attempt <= 4 ? 300 : 1500);

const isBlocked = (error: unknown): boolean => hasCode(error, LOCK_TIMEOUT, DEADLOCK);

/** Every migration of `areas`, as name and SQL. */
export function migrationsOf(areas: readonly Area[]): [name: string, script: string][] {
  return areas.flatMap((area) => Object.entries(area.migrations ?? {}));
}

async function applyMissing(db: Db, areas: readonly Area[], attempt: number): Promise<string[]> {
  const run = (migrating: Db, script: string): Promise<unknown> =>
    sql.raw(`set local lock_timeout = ${lockWaitMs(attempt)}; ${script}`).execute(migrating);
  const migrations = Object.fromEntries(
    migrationsOf(areas).map(([name, script]): [string, Migration] => [
      name,
      { up: async (trx) => void (await run(trx, script)) },
    ]),
  );
  const { error, results = [] } = await new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: async () => migrations },
    allowUnorderedMigrations: true,
  }).migrateToLatest();
  if (error) throw error;
  return results.map(({ migrationName }) => migrationName);
}

function explain(cause: unknown): never {
  if (isBlocked(cause)) {
    throw new SetupError(
      `The database could not be migrated for ${RETRY_MINUTES} minutes, because a backup or another long transaction holds its tables: start again when that has ended.`,
      { cause },
    );
  }
  if (cause instanceof Error && cause.message.startsWith('corrupted migrations')) {
    throw new SetupError(
      'A newer version of workation has migrated this database: run that version, or restore a backup from before the upgrade.',
      { cause },
    );
  }
  throw cause;
}

/**
 * Applies what is missing, in name order and in one transaction, and gives the names. A lock makes
 * simultaneous starts migrate once.
 */
export function migrate(db: Db, areas: readonly Area[], log?: Logger): Promise<string[]> {
  return pRetry((attempt) => applyMissing(db, areas, attempt), {
    ...RETRY,
    shouldRetry({ error, attemptNumber }) {
      if (!isBlocked(error)) return false;
      log?.warn({ attempt: attemptNumber }, 'tables are in use: the migration will try again');
      return true;
    },
  }).catch(explain);
}
