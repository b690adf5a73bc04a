import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { pino } from 'pino';
import { createTestDatabase } from '../testing/test-database';
import { createDb } from './database';
import { startJobs } from './jobs';

const log = pino({ level: 'silent' });
let database;
let db;
let jobs;

beforeAll(async () => {
  database = await createTestDatabase();
  db = createDb(database.pool);
});
afterAll(() => database.drop());
beforeEach(async () => {
  jobs = await startJobs(database.pool, log);
});
afterEach(() => jobs.stop());

async function statesIn(queue) {
  const { rows } = await database.pool.query(
    `select data ->> 'is' as is, state from pgboss.job where name = $1`,
    [queue],
  );
  return Object.fromEntries(rows.map((row) => [row.is, row.state]));
}

test.each([true, false])(
  'a failed job waits for a retry alone (together: %s)',
  async (together) => {
    const queue = `mixed-${together}`;
    const handle = async ({ is }) => {
      if (is === 'bad') throw new Error('refused');
    };
    await jobs.work(queue, handle, { together });
    await jobs.send(db, queue, { is: 'first' }, { is: 'bad' }, { is: 'last' });
    await jobs.hurry(queue);
    await jobs.stop();

    expect(await statesIn(queue)).toEqual({ first: 'completed', bad: 'retry', last: 'completed' });
  },
);

test('stopping waits for jobs that a worker was still fetching', async () => {
  const handled = [];
  await jobs.work('late', async ({ is }) => {
    await sleep(100);
    handled.push(is);
  });

  let stopped;
  await db.transaction().execute(async (trx) => {
    await jobs.send(trx, 'late', { is: 'in flight' });
    // The worker's next fetch waits behind this lock.
    await sql`lock table pgboss.job`.execute(trx);
    await sleep(1500);
    stopped = jobs.stop().then(() => [...handled]);
    await sleep(100);
  });

  expect(await stopped).toEqual(['in flight']);
  expect(await statesIn('late')).toEqual({ 'in flight': 'completed' });
});
