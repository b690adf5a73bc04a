import type { Socket } from 'node:net';
import pg from 'pg';
import type { Logger } from 'pino';
import { type Db, createDb } from './database';
import { createLanes } from './lanes';
import { withNamedStatements } from './named-statements';
import { Outage } from './outage';

/** Covers connecting, and waiting for a free connection or for a transaction's turn. */
const WAIT_MS = 15_000;
const UNUSED_CONNECTION_MS = 10_000;
/** For PostgreSQL's own word on a time-out to arrive. */
const GRACE_MS = 5000;
/** The rest of the pool is kept for reading, so a queue on one lock cannot stop people browsing. */
const SHARE_FOR_TRANSACTIONS = 0.7;

export interface PoolOptions {
  url: string;
  size: number;
  /** For one statement, and for a pause inside a transaction. A lock is waited for half as long. */
  timeoutMs: number;
}

/** A pool on which nothing waits without limit, whichever end of a connection has gone silent. */
export function createPool({ url, size, timeoutMs }: PoolOptions, log: Logger): pg.Pool {
  async function setLimits(client: pg.ClientBase): Promise<void> {
    // Unheard, it would end the process. A busy connection's query reports the loss itself.
    client.on('error', () => undefined);

    // Every other limit is shorter, so a connection that is quiet for this long is dead.
    const socket = (client as pg.Client).connection.stream as Socket;
    socket.setTimeout(timeoutMs + GRACE_MS, () => {
      log.warn('database connection went silent, and is dropped');
      socket.destroy(new Outage('The database connection went silent'));
    });

    // Not as start-up parameters, which PgBouncer refuses.
    await client.query(`
      set statement_timeout = ${timeoutMs};
      set lock_timeout = ${timeoutMs / 2};
      set idle_in_transaction_session_timeout = ${timeoutMs};
      set tcp_user_timeout = ${timeoutMs + GRACE_MS}`);
  }

  const pool = new pg.Pool({
    connectionString: url,
    max: size,
    connectionTimeoutMillis: WAIT_MS,
    idleTimeoutMillis: Math.min(timeoutMs, UNUSED_CONNECTION_MS),
    keepAlive: true,
    application_name: 'workation',
    onConnect: setLimits,
  });
  pool.on('error', (error) => log.warn({ err: error }, 'database connection lost'));
  return pool;
}

/** The database as requests use it, on a pool from `createPool`. */
export function createServingDb(pool: pg.Pool): Db {
  const inTurn = createLanes({
    count: Math.floor(pool.options.max * SHARE_FOR_TRANSACTIONS),
    maxWaitMs: WAIT_MS,
    tooBusy: new Outage('Too many transactions are waiting'),
  });
  return createDb(withNamedStatements(pool), inTurn);
}
