import pTimeout from 'p-timeout';
import type PgBoss from 'pg-boss';
import type { Logger } from 'pino';

/** After this, pg-boss takes a batch for lost and hands its jobs out again. */
export const BATCH_LIMIT_SECONDS = 300;
/** No job begins later in its batch, so that each has time to end before it is handed out again. */
const LAST_START_MS = 60_000;

/** Thrown by a handler whose job can never succeed, so that it is not tried again. */
export class HopelessJob extends Error {}

export interface Worker<Data> {
  queue: string;
  handle(data: Data): Promise<void>;
  atOnce: number;
}

/** Job ids, by what became of them. */
export type Outcomes = Record<'done' | 'hopeless' | 'toRetry', string[]>;

export async function workBatch<Data>(
  { queue, handle, atOnce }: Worker<Data>,
  batch: PgBoss.Job<Data>[],
  cutOff: AbortSignal,
  log: Logger,
): Promise<Outcomes> {
  const waiting = [...batch];
  const done: string[] = [];
  const hopeless: string[] = [];
  const lastStart = performance.now() + LAST_START_MS;

  async function workOff(): Promise<void> {
    while (!cutOff.aborted && performance.now() < lastStart) {
      const job = waiting.shift();
      if (!job) return;
      try {
        await handle(job.data);
        done.push(job.id);
      } catch (error) {
        if (error instanceof HopelessJob) {
          hopeless.push(job.id);
          log.error({ err: error, queue }, 'job failed for good');
        } else log.warn({ err: error, queue }, 'job failed and will be retried');
      }
    }
  }

  const limits = { milliseconds: BATCH_LIMIT_SECONDS * 1000, signal: cutOff };
  await pTimeout(Promise.all(Array.from({ length: atOnce }, workOff)), limits).catch(
    (error: unknown) => log.warn({ err: error, queue }, 'jobs were cut off and will be retried'),
  );
  const ended = [...done, ...hopeless];
  const toRetry = batch.map(({ id }) => id).filter((id) => !ended.includes(id));
  return { done: [...done], hopeless: [...hopeless], toRetry };
}
