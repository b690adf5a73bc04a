import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** From `tooling/jest/server-environment.js`. */
declare function borrowPglite(): Promise<{ config: pg.PoolConfig; giveBack(): Promise<void> }>;

export interface TestDatabase {
  pool: pg.Pool;
  drop(): Promise<void>;
}

async function onServer(serverUrl: string, statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function createOnPostgres(serverUrl: string): Promise<TestDatabase> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onServer(serverUrl, `create database ${name}`);
  const pool = new pg.Pool({ connectionString: new URL(name, serverUrl).href });
  // Dropping the database closes connections that are still winding down.
  pool.on('error', () => undefined);
  return {
    pool,
    async drop() {
      await pool.end();
      await onServer(serverUrl, `drop database ${name} with (force)`);
    },
  };
}

async function createOnPglite(): Promise<TestDatabase> {
  const { config, giveBack } = await borrowPglite();
  const pool = new pg.Pool(config);
  return {
    pool,
    async drop() {
      await pool.end();
      await giveBack();
    },
  };
}

/** An empty database: on the PostgreSQL at `TEST_DATABASE_URL` if that is set, else on PGlite. */
export function createTestDatabase(): Promise<TestDatabase> {
  const { TEST_DATABASE_URL } = process.env;
  return TEST_DATABASE_URL ? createOnPostgres(TEST_DATABASE_URL) : createOnPglite();
}
