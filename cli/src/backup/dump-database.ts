import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type Db, type Trx, SetupError, unfinishedJobs } from '@workation/api/platform';
import { sql } from 'kysely';
import { type Manifest, TABLES_FOLDER, type TableDump } from './manifest';
import { type TableShape, readTables, select } from './schema';

const ROWS_PER_FETCH = 2000;

async function dumpTable(
  trx: Trx,
  { name, types }: TableShape,
  folder: string,
): Promise<TableDump> {
  const file = path.join(folder, `${name}.jsonl`);
  const columns = Object.keys(types);
  const asText = sql.join(columns.map((column) => sql`${sql.id(column)}::text`));
  await sql`declare dump no scroll cursor for
    select to_json(array[${asText}])::text as line from ${sql.id(name)}`.execute(trx);
  await writeFile(file, '');
  let rows = 0;
  for (;;) {
    const batch = await select(trx, sql<{ line: string }>`fetch ${sql.lit(ROWS_PER_FETCH)} dump`);
    if (batch.length === 0) break;
    await appendFile(file, batch.map(({ line }) => `${line}\n`).join(''));
    rows += batch.length;
  }
  await sql`close dump`.execute(trx);
  return { name, columns, rows };
}

/** Writes every table into `folder`, all as of one instant, while the site goes on serving. */
export function dumpDatabase(
  db: Db,
  folder: string,
): Promise<Pick<Manifest, 'migrations' | 'tables' | 'sequences' | 'jobs'>> {
  const snapshot = db.withoutPlugins().transaction().setIsolationLevel('repeatable read');
  return snapshot.execute(async (trx) => {
    await sql`set local datestyle = 'ISO'`.execute(trx);
    const shapes = await readTables(trx);
    if (shapes.length === 0) {
      throw new SetupError('This database holds no site: check DATABASE_URL or DATA_DIR.');
    }
    const tablesFolder = path.join(folder, TABLES_FOLDER);
    await mkdir(tablesFolder);
    const tables: TableDump[] = [];
    for (const shape of shapes) tables.push(await dumpTable(trx, shape, tablesFolder));

    const applied = await select(trx, sql<{ name: string }>`select name from kysely_migration`);
    const sequences = await select(
      trx,
      sql<{ name: string; value: string }>`
        select sequencename::text as name, last_value::text as value from pg_sequences
        where schemaname = current_schema() and last_value is not null`,
    );
    const migrations = applied.map(({ name }) => name).sort();
    return { migrations, tables, sequences, jobs: await unfinishedJobs(trx) };
  });
}
