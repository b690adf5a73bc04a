import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, sql } from 'kysely';
import pRetry from 'p-retry';
import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import { DEADLOCK, LOCK_TIMEOUT, hasCode } from './collisions';
import type { Db } from './database';
import { BATCH_LIMIT_SECONDS, type Worker, workBatch } from './job-batch';
import type { Loop } from './loop';
import { type LoopState, watchLoops } from './watched-loops';

const POLLING = { periodMs: 500, stalledAfterMs: 25_000 };
/** A worker takes its turns when it is woken. Its period is only a safety net. */
const WORKING = { periodMs: 60_000, stalledAfterMs: 150_000 };
/** Twice a minute, so that drift never skips one. */
const SCHEDULING = { periodMs: 30_000, stalledAfterMs: 90_000 };
const BATCH_SIZE = 20;
const HURRY = { attempts: 40, pauseMs: 50 };
const STOP_TIMEOUT_MS = 10_000;
/** Doubling from 2 s, this keeps trying for about three days. */
const RETRY = {
  retryLimit: 16,
  retryDelay: 2,
  retryBackoff: true,
  expireInSeconds: BATCH_LIMIT_SECONDS,
};
/** Finished jobs go soon, because a mail job holds an address and one-use links. */
const HOUSEKEEPING = {
  maintenanceIntervalSeconds: 60,
  archiveCompletedAfterSeconds: 600,
  deleteAfterHours: 1,
};

export interface WorkOptions {
  /** How many jobs one process handles side by side; one by default. */
  atOnce?: number;
}

/** Work that happens after a commit, at least once, on whichever process is free. */
export interface Jobs {
  /** Makes a queue that this process will send to but not work on. */
  create(queue: string): Promise<void>;
  /** One job for each of `data`. If `db` is a transaction, they exist only if it commits. */
  send(db: Db, queue: string, ...data: object[]): Promise<void>;
  /** Creates the queue and starts its worker. A handler that throws is tried again later. */
  work<Data extends object>(
    queue: string,
    handle: (data: Data) => Promise<void>,
    options?: WorkOptions,
  ): Promise<void>;
  /** Wakes the queue's worker, and waits a moment for each new job to have had its first try. */
  hurry(queue: string): Promise<void>;
  /** How many jobs are waiting, running or given up on, and for how long the oldest has been due. */
  backlog(): Promise<{ queue: string; state: string; count: number; dueSeconds: number }[]>;
  /** This process's loops: one for each queue, and those that feed them. */
  loops(): LoopState[];
  /** Runs `handle` on one process each minute. */
  everyMinute(queue: string, handle: () => Promise<void>): Promise<void>;
  /** Waits for the work in hand, and then uses the pool no more. */
  stop(): Promise<void>;
}

/**
 * pg-boss keeps the queues, but its workers and scheduler are not used: they await neither their
 * bookkeeping nor, when stopped, a fetch in flight, and so outlive the pool.
 */
export async function startJobs(pool: pg.Pool, log: Logger): Promise<Jobs> {
  const boss = new PgBoss({
    ...HOUSEKEEPING,
    schedule: false,
    db: { executeSql: (text, values) => pool.query(text, values) },
  });
  const workers = new Map<string, Loop>();
  const cutOff = new AbortController();
  boss.on('error', (error) => log.warn({ err: error }, 'job queue error'));
  await boss.start();
  const loops = watchLoops(log);

  /** A new queue alters the table of jobs, which other processes are using or altering too. */
  function create(name: string, policy: PgBoss.QueuePolicy = 'standard'): Promise<void> {
    return pRetry(() => boss.createQueue(name, { name, policy }), {
      minTimeout: 20,
      shouldRetry: ({ error }) => hasCode(error, DEADLOCK, LOCK_TIMEOUT),
    });
  }

  async function takeTurn<Data extends object>(worker: Worker<Data>): Promise<void> {
    const { queue } = worker;
    const batch = await boss.fetch<Data>(queue, { batchSize: BATCH_SIZE });
    if (batch.length === 0) return;

    const { done, hopeless, toRetry } = await workBatch(worker, batch, cutOff.signal, log);
    if (done.length > 0) await boss.complete(queue, done);
    if (hopeless.length > 0) {
      const endRetries = 'update pgboss.job set retry_limit = 0 where name = $1 and id = any($2)';
      await pool.query(endRetries, [queue, hopeless]);
    }
    if (done.length < batch.length) await boss.fail(queue, [...hopeless, ...toRetry]);
  }

  function startWorker<Data extends object>(worker: Worker<Data>): void {
    const loop = loops.start(worker.queue, WORKING, () => takeTurn(worker));
    workers.set(worker.queue, loop);
  }

  // One cheap question for all queues. With `exists`, PostgreSQL would read a whole backlog.
  loops.start('queue polling', POLLING, async () => {
    const { rows } = await pool.query<{ name: string }>(`
      select name from pgboss.queue, lateral (
        select from pgboss.job
        where job.name = queue.name and state < 'active' and start_after < now() limit 1) as due`);
    for (const { name } of rows) workers.get(name)?.wake();
  });

  return {
    create,
    async send(db, name, ...all) {
      async function executeSql(text: string, values: unknown[]): Promise<{ rows: unknown[] }> {
        const result = await db.withoutPlugins().executeQuery(CompiledQuery.raw(text, values));
        if (!result.numAffectedRows) throw new Error(`No worker has created the queue "${name}"`);
        return result;
      }
      await boss.insert(
        all.map((data) => ({ ...RETRY, name, data })),
        { db: { executeSql } },
      );
    },
    async work(queue, handle, { atOnce = 1 } = {}) {
      await create(queue);
      startWorker({ queue, handle, atOnce });
    },
    async hurry(queue) {
      for (let attempt = 0; attempt < HURRY.attempts; attempt++) {
        const { rows } = await pool.query(
          `select 1 from pgboss.job where name = $1 and state in ('created', 'active') limit 1`,
          [queue],
        );
        if (rows.length === 0) return;
        workers.get(queue)?.wake();
        await sleep(HURRY.pauseMs);
      }
    },
    async backlog() {
      const { rows } = await pool.query(
        `select name as queue, state, count(*),
          greatest(0, extract(epoch from now() - min(start_after)))::int as "dueSeconds"
        from pgboss.job where state <> 'completed' group by 1, 2`,
      );
      return rows;
    },
    loops: loops.states,
    async everyMinute(queue, handle) {
      await create(queue, 'short');
      startWorker({ queue, handle, atOnce: 1 });
      loops.start(`${queue} schedule`, SCHEDULING, () =>
        boss.send(queue, {}, { singletonSeconds: 60, retryLimit: 0 }),
      );
    },
    async stop() {
      const deadline = setTimeout(() => cutOff.abort(), STOP_TIMEOUT_MS);
      await loops.stop();
      clearTimeout(deadline);
      await boss.stop({ close: false, graceful: false });
    },
  };
}

export interface UnfinishedJob {
  queue: string;
  data: Record<string, unknown>;
}

/** What `send` queued and no worker has finished. Scheduled work comes round again by itself. */
export async function unfinishedJobs(db: Db): Promise<UnfinishedJob[]> {
  const { rows } = await sql<UnfinishedJob>`
    select name as queue, data from pgboss.job
    where state < 'completed' and retry_limit > 0
    order by created_on`.execute(db);
  return rows;
}
