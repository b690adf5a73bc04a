import { createReadStream } from 'node:fs';
import path from 'node:path';
import { type Db, SetupError } from '@workation/api/platform';
import { sql } from 'kysely';
import { type Manifest, TABLES_FOLDER, type TableDump } from './manifest';
import { type TableShape, readTables, select } from './schema';

const ROWS_PER_INSERT = 1000;

/** Node 24's readline also breaks at U+2028, which a row's text may hold. */
async function* linesOf(file: string): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of createReadStream(file, 'utf8')) {
    const lines = (unfinished + chunk).split('\n');
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
}

async function loadTable(db: Db, dump: TableDump, shapes: TableShape[], folder: string) {
  const types = shapes.find(({ name }) => name === dump.name)?.types ?? {};
  const values = dump.columns.map((column, index) => {
    const type = types[column];
    if (type) return sql`(line ->> ${sql.lit(index)})::${sql.raw(type)}`;
    throw new SetupError(
      `The backup's ${dump.name}.${column} is not in its own migrations: restore it with the version that made it.`,
    );
  });
  const insert = (lines: string[]): Promise<unknown> =>
    sql`insert into ${sql.id(dump.name)} (${sql.join(dump.columns.map((name) => sql.id(name)))})
      overriding system value select ${sql.join(values)}
      from json_array_elements(${`[${lines.join(',')}]`}::json) as line`.execute(db);

  const file = path.join(folder, TABLES_FOLDER, `${dump.name}.jsonl`);
  const batch: string[] = [];
  let rows = 0;
  for await (const line of linesOf(file)) {
    rows++;
    if (batch.push(line) === ROWS_PER_INSERT) await insert(batch.splice(0));
  }
  await insert(batch);
  if (rows !== dump.rows) {
    throw new SetupError(`The backup is missing rows of ${dump.name}: restore another one.`);
  }
}

/**
 * Replaces the rows of a freshly migrated schema with the backup's. It needs no superuser: foreign
 * keys are dropped and added again, which also checks every reference.
 */
export async function loadDatabase(db: Db, manifest: Manifest, folder: string): Promise<void> {
  const shapes = await readTables(db);
  const tables = shapes.map(({ name }) => sql.id(name));
  const foreignKeys = await select(
    db,
    sql<{ drop: string; add: string }>`
      select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
        format('alter table %s add constraint %I %s', conrelid::regclass, conname,
          pg_get_constraintdef(oid)) as add
      from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );

  for (const { drop } of foreignKeys) await sql.raw(drop).execute(db);
  for (const table of tables) await sql`alter table ${table} disable trigger user`.execute(db);
  await sql`truncate ${sql.join(tables)}`.execute(db);
  for (const dump of manifest.tables) await loadTable(db, dump, shapes, folder);
  for (const table of tables) await sql`alter table ${table} enable trigger user`.execute(db);
  for (const { add } of foreignKeys) await sql.raw(add).execute(db);

  for (const { name, value } of manifest.sequences) {
    await sql`select setval(quote_ident(${name}), ${value}::bigint)`.execute(db);
  }
  await sql`analyze ${sql.join(tables)}`.execute(db);
}
