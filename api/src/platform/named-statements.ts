import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { PLAN_CHANGED, hasCode, retryCollisions } from './collisions';

/** Each costs its connection memory, so a connection that has gathered more is closed. */
const MAX_STATEMENTS = 300;
const OUTSIDE_TRANSACTION = 'I';

/**
 * Gives pg a `name` with each statement, which Kysely has no option for. A connection then plans it
 * once, and planning costs more than running for most of ours.
 */
export function withNamedStatements(pool: pg.Pool): PostgresPool {
  let namesByClient = new WeakMap<pg.PoolClient, Map<string, string>>();
  let lastNumber = 0;

  function namesOf(client: pg.PoolClient): Map<string, string> {
    const names = namesByClient.get(client) ?? new Map<string, string>();
    namesByClient.set(client, names);
    return names;
  }

  async function send(client: pg.PoolClient, text: string, values: unknown[]): Promise<unknown> {
    // Text without values may hold several statements, which cannot be prepared.
    if (values.length === 0) return client.query(text);
    const names = namesOf(client);
    if (!names.has(text)) names.set(text, `statement_${++lastNumber}`);
    return client.query({ name: names.get(text), text, values }).catch((error: unknown) => {
      if (hasCode(error, PLAN_CHANGED)) namesByClient = new WeakMap();
      throw error;
    });
  }

  return {
    async connect() {
      const client = await pool.connect();
      // A transaction is tried again as a whole, by `createDb`.
      const query = (text: string, values: unknown[]): Promise<unknown> =>
        client.getTransactionStatus() === OUTSIDE_TRANSACTION
          ? retryCollisions(() => send(client, text, values))
          : send(client, text, values);
      const release = (isBroken?: boolean): void =>
        client.release(isBroken || namesOf(client).size > MAX_STATEMENTS);
      return { query, release } as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}
