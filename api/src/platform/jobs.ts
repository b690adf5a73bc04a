import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, sql } from 'kysely';
import pTimeout from 'p-timeout';
import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Db } from './database';
import { type Loop, startLoop } from './loop';

const DEADLOCK = '40P01';
const POLL_MS = 500;
/** A worker takes its turns when it is woken. This is only a safety net. */
const UNWOKEN_MS = 60_000;
/** Twice a minute, so that drift never skips one. */
const SCHEDULE_MS = 30_000;
const BATCH_SIZE = 20;
const HURRY = { attempts: 40, pauseMs: 50 };
const STOP_TIMEOUT_MS = 10_000;
/** Doubling from 2 s, this keeps trying for about three days. */
const RETRY = { retryLimit: 16, retryDelay: 2, retryBackoff: true, expireInSeconds: 300 };
/** Finished jobs go soon, because a mail job holds an address and one-use links. */
const HOUSEKEEPING = {
  maintenanceIntervalSeconds: 60,
  archiveCompletedAfterSeconds: 600,
  deleteAfterHours: 1,
};

export interface WorkOptions {
  /** Handles a batch's jobs at once instead of in turn. */
  together?: boolean;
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
  /** How many jobs are waiting, running or given up on. */
  backlog(): Promise<{ queue: string; state: string; count: number }[]>;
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
  const loops: Loop[] = [];
  const workers = new Map<string, Loop>();
  const cutOff = new AbortController();
  const warn = (error: unknown): void => log.warn({ err: error }, 'job queue error');
  boss.on('error', warn);
  await boss.start();

  /** Two processes that create queues at once can deadlock, and then one of them has succeeded. */
  async function create(name: string, policy: PgBoss.QueuePolicy = 'standard'): Promise<void> {
    await boss.createQueue(name, { name, policy }).catch((error: pg.DatabaseError) => {
      if (error.code === DEADLOCK) return create(name, policy);
      throw error;
    });
  }

  function repeat(periodMs: number, turn: () => Promise<unknown>): Loop {
    const loop = startLoop(periodMs, () => turn().then(() => undefined, warn));
    loops.push(loop);
    return loop;
  }

  function startWorker<Data extends object>(
    queue: string,
    handle: (data: Data) => Promise<void>,
    { together = false }: WorkOptions = {},
  ): void {
    async function workBatch(): Promise<void> {
      const batch = await boss.fetch<Data>(queue, { batchSize: BATCH_SIZE });
      if (batch.length === 0) return;

      const done: string[] = [];
      const attempt = (job: PgBoss.Job<Data>): Promise<unknown> =>
        handle(job.data).then(
          () => done.push(job.id),
          (error: unknown) => log.warn({ err: error, queue }, 'job failed and will be retried'),
        );
      async function attemptAll(): Promise<void> {
        if (together) await Promise.all(batch.map(attempt));
        else for (const job of batch) if (!cutOff.signal.aborted) await attempt(job);
      }
      const limits = { milliseconds: RETRY.expireInSeconds * 1000, signal: cutOff.signal };
      await pTimeout(attemptAll(), limits).catch(warn);

      const failed = batch.map((job) => job.id).filter((id) => !done.includes(id));
      if (done.length > 0) await boss.complete(queue, done);
      if (failed.length > 0) await boss.fail(queue, failed);
    }
    workers.set(queue, repeat(UNWOKEN_MS, workBatch));
  }

  // One cheap question for all queues. With `exists`, PostgreSQL would read a whole backlog.
  repeat(POLL_MS, async () => {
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
    async work(queue, handle, options) {
      await create(queue);
      startWorker(queue, handle, options);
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
        `select name as queue, state, count(*) from pgboss.job where state <> 'completed' group by 1, 2`,
      );
      return rows;
    },
    async everyMinute(queue, handle) {
      await create(queue, 'short');
      startWorker(queue, handle);
      repeat(SCHEDULE_MS, () => boss.send(queue, {}, { singletonSeconds: 60, retryLimit: 0 }));
    },
    async stop() {
      const deadline = setTimeout(() => cutOff.abort(), STOP_TIMEOUT_MS);
      await Promise.all(loops.map((loop) => loop.stop()));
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
