import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { createTestDatabase } from '../testing/test-database';
import { pipelineReads } from './pipelined-reads';

let database, pool, read;
beforeAll(async () => {
  database = await createTestDatabase();
  const { TEST_DATABASE_URL: connectionString } = process.env;
  pool = connectionString ? new pg.Pool({ connectionString, pipeline: true }) : database.pool;
  const send = pipelineReads(pool);
  read = async (text, ...values) => (await send({ text, values })).rows[0];
});
afterAll(async () => {
  if (pool !== database.pool) await pool.end();
  await database.drop();
});

test('reads that travel together each get their own answer or their own error', async () => {
  const divisors = Array.from({ length: 40 }, (_, index) => index % 4);
  const answers = await Promise.all(
    divisors.map((divisor) =>
      read('select 12 / $1 as share', divisor).then(
        ({ share }) => share,
        ({ code }) => code,
      ),
    ),
  );
  expect(answers).toEqual(divisors.map((divisor) => (divisor ? 12 / divisor : '22012')));
  expect(pool.totalCount).toBeLessThan(divisors.length / 4);
  expect(pool.idleCount).toBe(pool.totalCount);
});

// PGlite runs one statement at a time, so there nothing can overtake.
if (process.env.TEST_DATABASE_URL) {
  test('a read that is stuck holds up none that come later', async () => {
    const gate = await pool.connect();
    await gate.query('select pg_advisory_lock(7)');
    const stuck = read('select pg_advisory_xact_lock($1)', 7);
    await sleep(50);

    expect(await read('select $1::integer as later', 1)).toEqual({ later: 1 });
    await gate.query('select pg_advisory_unlock(7)');
    gate.release();
    await stuck;
  });
}
