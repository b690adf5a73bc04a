import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { Outage } from './outage';

/** Each costs its connection memory, so a connection that has gathered more is closed. */
const MAX_STATEMENTS = 300;
/** A newer version has added a column under a prepared `select *`. */
const RESULT_TYPE_CHANGED = '0A000';

/**
 * Gives pg a `name` with each statement, which Kysely has no option for. A connection then plans it
 * once, and planning costs more than running for most of ours.
 */
export function withNamedStatements(pool: pg.Pool): PostgresPool {
  let namesByClient = new WeakMap<pg.PoolClient, Map<string, string>>();
  let lastNumber = 0;

  return {
    async connect() {
      const client = await pool.connect();
      const names = namesByClient.get(client) ?? new Map<string, string>();
      namesByClient.set(client, names);

      async function query(text: string, values: unknown[]): Promise<unknown> {
        // Text without values may hold several statements, which cannot be prepared.
        if (values.length === 0) return client.query(text);
        if (!names.has(text)) names.set(text, `statement_${++lastNumber}`);
        return client
          .query({ name: names.get(text), text, values })
          .catch((cause: pg.DatabaseError) => {
            if (cause.code !== RESULT_TYPE_CHANGED) throw cause;
            namesByClient = new WeakMap();
            throw new Outage('The schema has changed under a prepared statement', { cause });
          });
      }
      const release = (isBroken?: boolean): void =>
        client.release(isBroken || names.size > MAX_STATEMENTS);
      return { query, release } as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}
