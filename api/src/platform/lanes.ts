import { Semaphore, withTimeout } from 'async-mutex';

/** Runs `work` as soon as it is its turn. */
export type Lanes = <Result>(work: () => Promise<Result>) => Promise<Result>;

interface LaneOptions {
  /** How many run at once. */
  count: number;
  maxWaitMs: number;
  /** What is thrown instead of waiting longer. */
  tooBusy: Error;
}

/** Keeps one kind of work from using up what every request needs: connections, memory or cores. */
export function createLanes({ count, maxWaitMs, tooBusy }: LaneOptions): Lanes {
  const free = withTimeout(new Semaphore(count), maxWaitMs, tooBusy);
  return (work) => free.runExclusive(work);
}
