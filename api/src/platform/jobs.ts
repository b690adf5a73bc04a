import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, sql } from 'kysely';
import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Db } from './database';

const DEADLOCK = '40P01';
const POLL_SECONDS = 0.5;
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
  /** One job for each of `data`. They exist only if `trx` commits. */
  send(trx: Db, queue: string, ...data: object[]): Promise<void>;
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
  /** Runs `handle` on this process again and again, as often as a queue is polled. */
  poll(handle: () => Promise<void>): void;
  stop(): Promise<void>;
}

export async function startJobs(pool: pg.Pool, log: Logger): Promise<Jobs> {
  const boss = new PgBoss({
    ...HOUSEKEEPING,
    db: { executeSql: (text, values) => pool.query(text, values) },
  });
  const workers = new Map<string, string>();
  const polls: Promise<void>[] = [];
  const stopping = new AbortController();
  boss.on('error', (error) => log.warn({ err: error }, 'job queue error'));
  await boss.start();

  /** Two processes that create queues at once can deadlock, and then one of them has succeeded. */
  async function create(name: string, policy: PgBoss.QueuePolicy = 'standard'): Promise<void> {
    await boss.createQueue(name, { name, policy }).catch((error: pg.DatabaseError) => {
      if (error.code === DEADLOCK) return create(name, policy);
      throw error;
    });
  }

  async function poll(handle: () => Promise<void>): Promise<void> {
    const { signal } = stopping;
    while (await sleep(POLL_SECONDS * 1000, true, { signal }).catch(() => false)) {
      await handle().catch((error: unknown) => log.warn({ err: error }, 'polled work failed'));
    }
  }

  return {
    create,
    async send(trx, name, ...all) {
      async function executeSql(text: string, values: unknown[]): Promise<{ rows: unknown[] }> {
        const result = await trx.withoutPlugins().executeQuery(CompiledQuery.raw(text, values));
        if (!result.numAffectedRows) throw new Error(`No worker has created the queue "${name}"`);
        return result;
      }
      await boss.insert(
        all.map((data) => ({ ...RETRY, name, data })),
        { db: { executeSql } },
      );
    },
    async work<Data extends object>(
      queue: string,
      handle: (data: Data) => Promise<void>,
      { together = false }: WorkOptions = {},
    ) {
      const attempt = (job: PgBoss.Job<Data>): Promise<void> =>
        handle(job.data).catch(async (error: unknown) => {
          log.warn({ err: error, queue }, 'job failed and will be retried');
          await boss.fail(queue, job.id);
        });
      await create(queue);
      const options = { pollingIntervalSeconds: POLL_SECONDS, batchSize: BATCH_SIZE };
      const worker = await boss.work<Data>(queue, options, async (batch) => {
        if (together) await Promise.all(batch.map(attempt));
        else for (const job of batch) await attempt(job);
      });
      workers.set(queue, worker);
    },
    async hurry(queue) {
      for (let attempt = 0; attempt < HURRY.attempts; attempt++) {
        const { rows } = await pool.query(
          `select 1 from pgboss.job where name = $1 and state in ('created', 'active') limit 1`,
          [queue],
        );
        if (rows.length === 0) return;
        boss.notifyWorker(workers.get(queue) ?? '');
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
      await boss.work(queue, handle);
      await boss.schedule(queue, '* * * * *', {}, { retryLimit: 0 });
    },
    poll: (handle) => void polls.push(poll(handle)),
    async stop() {
      stopping.abort();
      await Promise.all([...polls, boss.stop({ close: false, timeout: STOP_TIMEOUT_MS })]);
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
    where state < 'completed' and retry_limit > 0 and not starts_with(name, '__pgboss__')
    order by created_on`.execute(db);
  return rows;
}
