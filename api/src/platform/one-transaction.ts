import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { type Db, createDb } from './database';

const AS_SAVEPOINT = new Map([
  ['begin', 'savepoint nested'],
  ['commit', 'release savepoint nested'],
  ['rollback', 'rollback to savepoint nested; release savepoint nested'],
]);

/**
 * Makes `work` atomic although it opens transactions of its own, which Kysely cannot nest: its
 * `db` stays on one connection, and they become savepoints there.
 */
export async function inOneTransaction(
  pool: pg.Pool,
  work: (db: Db) => Promise<void>,
): Promise<void> {
  const client = await pool.connect();
  const query = (text: string, values: unknown[]): Promise<unknown> =>
    client.query(AS_SAVEPOINT.get(text) ?? text, values);
  const borrowed = { query, release: () => undefined } as PostgresPoolClient;
  const oneConnection: PostgresPool = { connect: async () => borrowed, end: async () => undefined };
  try {
    await client.query('begin');
    await work(createDb(oneConnection));
    // After an error that `work` swallowed, PostgreSQL answers a commit by rolling back.
    const { command } = await client.query('commit');
    if (command !== 'COMMIT') throw new Error('A statement failed inside the transaction');
  } catch (error) {
    await client.query('rollback').catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}
