import { CompiledQuery } from 'kysely';
import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Db } from './database';

const POLL_SECONDS = 0.5;
const BATCH_SIZE = 20;
/** Doubling from 2 s, this keeps trying for about three days. */
const RETRY = { retryLimit: 16, retryDelay: 2, retryBackoff: true, expireInSeconds: 300 };

/** Work that happens after a commit, at least once, on whichever process is free. */
export interface Jobs {
  /** The job exists only if `trx` commits. */
  send(trx: Db, queue: string, data: object): Promise<void>;
  /** Creates the queue and starts its worker. A handler that throws is tried again later. */
  work<Data extends object>(queue: string, handle: (data: Data) => Promise<void>): Promise<void>;
  /** Runs `handle` on one process each minute. */
  everyMinute(queue: string, handle: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

export async function startJobs(pool: pg.Pool, log: Logger): Promise<Jobs> {
  const boss = new PgBoss({ db: { executeSql: (text, values) => pool.query(text, values) } });
  boss.on('error', (error) => log.warn({ err: error }, 'job queue error'));
  await boss.start();

  return {
    async send(trx, queue, data) {
      const executeSql = (text: string, values: unknown[]): Promise<{ rows: unknown[] }> =>
        trx.withoutPlugins().executeQuery(CompiledQuery.raw(text, values));
      const id = await boss.send(queue, data, { ...RETRY, db: { executeSql } });
      if (!id) throw new Error(`No worker has created the queue "${queue}"`);
    },
    async work<Data extends object>(queue: string, handle: (data: Data) => Promise<void>) {
      await boss.createQueue(queue);
      const options = { pollingIntervalSeconds: POLL_SECONDS, batchSize: BATCH_SIZE };
      await boss.work<Data>(queue, options, async (batch) => {
        for (const job of batch) {
          await handle(job.data).catch(async (error: unknown) => {
            log.warn({ err: error, queue }, 'job failed and will be retried');
            await boss.fail(queue, job.id);
          });
        }
      });
    },
    async everyMinute(queue, handle) {
      await boss.createQueue(queue, { name: queue, policy: 'short' });
      await boss.work(queue, handle);
      await boss.schedule(queue, '* * * * *');
    },
    stop: () => boss.stop({ close: false, timeout: 10_000 }),
  };
}
