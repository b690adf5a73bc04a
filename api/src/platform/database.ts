import {
  CamelCasePlugin,
  type ColumnType,
  Kysely,
  PostgresDialect,
  type PostgresPool,
  type Transaction,
  type TransactionBuilder,
} from 'kysely';
import pg from 'pg';
import { hasCode, retryCollisions } from './collisions';
import type { Lanes } from './lanes';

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

/**
 * A transaction that loses a deadlock or meets a changed schema runs again from its start, so its
 * work may touch nothing but the database. It first waits for one of `inTurn`'s lanes.
 */
export function createDb(pool: PostgresPool, inTurn: Lanes = (work) => work()): Db {
  class SiteDb extends Kysely<Tables> {
    override transaction(): TransactionBuilder<Tables> {
      const builder = super.transaction();
      const execute = builder.execute.bind(builder);
      builder.execute = (work) => inTurn(() => retryCollisions(() => execute(work)));
      return builder;
    }
  }
  return new SiteDb({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

export function isTransaction(db: Db): db is Trx {
  return db.isTransaction;
}

export function isUniqueViolation(error: unknown): boolean {
  return hasCode(error, '23505');
}

/** A LIKE pattern that matches any text containing `typed` literally. */
export function containing(typed: string): string {
  return `%${typed.replace(/[\\%_]/g, '\\$&')}%`;
}
