import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { Outage } from './outage';
import { pipelineReads } from './pipelined-reads';

/** Each prepared statement costs every connection memory, so only busy ones earn a name. */
const USES_BEFORE_PREPARING = 20;
const MAX_PREPARED = 200;
const MAX_COUNTED = 2000;
/** A newer version has added a column under a prepared `select *`. */
const RESULT_TYPE_CHANGED = '0A000';
const READ = /^\s*select\s/;

/**
 * Runs the busiest statements as named ones, which PostgreSQL parses once for each connection and
 * may plan once too. Planning costs more than running for most of ours. Outside a transaction, the
 * reads among them share connections.
 */
export function withPreparedStatements(pool: pg.Pool): PostgresPool {
  const uses = new Map<string, number>();
  const names = new Map<string, string>();
  let lastNumber = 0;

  function nameOf(text: string): string | undefined {
    if (names.has(text) || names.size === MAX_PREPARED) return names.get(text);
    if (uses.size === MAX_COUNTED) uses.clear();
    const count = (uses.get(text) ?? 0) + 1;
    uses.set(text, count);
    if (count >= USES_BEFORE_PREPARING) names.set(text, `statement_${++lastNumber}`);
    return names.get(text);
  }

  const read = pipelineReads(pool);

  return {
    async connect() {
      let client: pg.PoolClient | undefined;
      async function query(text: string, values: unknown[]): Promise<unknown> {
        // Text without values may hold several statements, which cannot be prepared.
        const name = values.length > 0 ? nameOf(text) : undefined;
        try {
          if (!client && name && READ.test(text)) return await read({ text, values, name });
          client ??= await pool.connect();
          return await client.query({ text, values, name });
        } catch (cause) {
          if (!name || (cause as pg.DatabaseError).code !== RESULT_TYPE_CHANGED) throw cause;
          names.clear();
          throw new Outage('The schema has changed under a prepared statement', { cause });
        }
      }
      return { query, release: () => client?.release() } as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}
