import { type Migration, Migrator, sql } from 'kysely';
import type { Area } from './area-type';
import type { Db } from './database';
import { SetupError } from './setup-error';

/** Every migration of `areas`, as name and SQL. */
export function migrationsOf(areas: readonly Area[]): [name: string, script: string][] {
  return areas.flatMap((area) => Object.entries(area.migrations ?? {}));
}

/**
 * Applies what is missing, in name order and in one transaction, and gives the names. A lock makes
 * simultaneous starts migrate once.
 */
export async function migrate(db: Db, areas: readonly Area[]): Promise<string[]> {
  const migrations = Object.fromEntries(
    migrationsOf(areas).map(([name, script]): [string, Migration] => [
      name,
      { up: async (trx) => void (await sql.raw(script).execute(trx)) },
    ]),
  );
  const { error, results = [] } = await new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: async () => migrations },
    allowUnorderedMigrations: true,
  }).migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new SetupError(
      'A newer version of workation has migrated this database: run that version, or restore a backup from before the upgrade.',
      { cause: error },
    );
  }
  if (error) throw error;
  return results.map(({ migrationName }) => migrationName);
}
