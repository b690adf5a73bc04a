import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { createTestDatabase } from '../testing/test-database';
import { createDb } from './database';
import { HopelessJob } from './job-batch';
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

test.each([1, 5])('a failed job waits for a retry alone (%i at once)', async (atOnce) => {
  const queue = `mixed-${atOnce}`;
  const handle = async ({ is }) => {
    if (is === 'bad') throw new Error('refused');
    if (is === 'hopeless') throw new HopelessJob('refused for good');
  };
  await jobs.work(queue, handle, { atOnce });
  await jobs.send(db, queue, { is: 'first' }, { is: 'bad' }, { is: 'hopeless' }, { is: 'last' });
  await jobs.hurry(queue);
  await jobs.stop();

  expect(await statesIn(queue)).toEqual({
    first: 'completed',
    bad: 'retry',
    hopeless: 'failed',
    last: 'completed',
  });
});

test('stopping waits for jobs that a worker was still fetching', async () => {
  await jobs.stop();
  const replies = new EventEmitter();
  async function query(text, values) {
    const reply = await database.pool.query(text, values);
    if (reply.rows?.[0]?.data?.is !== 'in flight') return reply;
    replies.emit('held');
    return sleep(200, reply);
  }
  jobs = await startJobs({ query }, log);
  const handled = [];
  await jobs.work('late', async ({ is }) => {
    await sleep(100);
    handled.push(is);
  });

  await Promise.all([once(replies, 'held'), jobs.send(db, 'late', { is: 'in flight' })]);
  await jobs.stop();

  expect(handled).toEqual(['in flight']);
  expect(await statesIn('late')).toEqual({ 'in flight': 'completed' });
});
