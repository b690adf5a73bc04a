import { type Migration, Migrator, sql } from 'kysely';
import type { Area } from './area';
import type { Db } from './database';

/** Applies what is missing, in name order. A lock makes simultaneous starts migrate once. */
export async function migrate(db: Db, areas: readonly Area[]): Promise<void> {
  const migrations = Object.fromEntries(
    areas
      .flatMap((area) => Object.entries(area.migrations ?? {}))
      .map(([name, script]): [string, Migration] => [
        name,
        { up: async (trx) => void (await sql.raw(script).execute(trx)) },
      ]),
  );
  const { error } = await new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: async () => migrations },
    allowUnorderedMigrations: true,
  }).migrateToLatest();
  if (error) throw error;
}
