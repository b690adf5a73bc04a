import {
  CamelCasePlugin,
  type ColumnType,
  Kysely,
  PostgresDialect,
  type PostgresPool,
  type Transaction,
} from 'kysely';
import pg from 'pg';

/** Each area adds the tables that it owns, by module augmentation in its `tables.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables {}

/** The database, or a transaction on it. Names are camelCase here and snake_case in SQL. */
export type Db = Kysely<Tables>;

/** What a function takes when it locks, or when its writes must commit with its caller's. */
export type Trx = Transaction<Tables>;

/** A jsonb column: read as `Value`, written through `JSON.stringify`. */
export type Json<Value> = ColumnType<Value, string, string>;

const DATE_OID = 1082;
const BIGINT_OID = 20;

// By default the two engines read a DATE a day apart, and counts and money as text.
pg.types.setTypeParser(DATE_OID, (text) => text);
pg.types.setTypeParser(BIGINT_OID, Number);

export function createDb(pool: PostgresPool): Db {
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

export function isTransaction(db: Db): db is Trx {
  return db.isTransaction;
}

export function isUniqueViolation(error: unknown): boolean {
  return (error as Partial<pg.DatabaseError> | null)?.code === '23505';
}

/** A LIKE pattern that matches any text containing `typed` literally. */
export function containing(typed: string): string {
  return `%${typed.replace(/[\\%_]/g, '\\$&')}%`;
}
