import type { Db } from '@workation/api/platform';
import { type RawBuilder, sql } from 'kysely';

export interface TableShape {
  name: string;
  /** The type of each column that is stored rather than computed. */
  types: Record<string, string>;
}

export async function select<Row>(db: Db, query: RawBuilder<Row>): Promise<Row[]> {
  return (await query.execute(db)).rows;
}

/** Read from the database's own catalogue, so that a new table cannot be forgotten. */
export function readTables(db: Db): Promise<TableShape[]> {
  return select(
    db,
    sql<TableShape>`
      select relname::text as name,
        json_object_agg(attname, format_type(atttypid, atttypmod) order by attnum) as types
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = current_schema()::regnamespace and relkind = 'r'
        and relname not like 'kysely%' and attnum > 0 and not attisdropped and attgenerated = ''
      group by relname order by relname`,
  );
}
