import type { Logger } from 'pino';
import { type Loop, startLoop } from './loop';

const WATCH_MS = 1000;

export interface LoopState {
  name: string;
  overdueSeconds: number;
  isStalled: boolean;
}

export interface Pace {
  periodMs: number;
  /** A loop whose turns have hung or failed for this long is stalled. */
  stalledAfterMs: number;
}

export interface WatchedLoops {
  start(name: string, pace: Pace, turn: () => Promise<unknown>): Loop;
  states(): LoopState[];
  stop(): Promise<void>;
}

/** Loops that cannot stop unnoticed: the log says when one stalls, and when it runs again. */
export function watchLoops(log: Logger): WatchedLoops {
  const loops: { name: string; pace: Pace; loop: Loop }[] = [];
  const reported = new Set<string>();

  const states = (): LoopState[] =>
    loops.map(({ name, pace, loop }) => ({
      name,
      overdueSeconds: Math.floor(loop.overdueMs() / 1000),
      isStalled: loop.overdueMs() > pace.stalledAfterMs,
    }));

  const watch = setInterval(() => {
    for (const { name, overdueSeconds, isStalled } of states()) {
      if (isStalled && !reported.has(name)) {
        reported.add(name);
        log.error({ loop: name, overdueSeconds }, 'background work has stalled');
      }
      if (!isStalled && reported.delete(name)) log.warn({ loop: name }, 'background work resumed');
    }
  }, WATCH_MS);

  return {
    start(name, pace, turn) {
      const loop = startLoop(pace.periodMs, turn, (error) =>
        log.warn({ err: error, loop: name }, 'job queue error'),
      );
      loops.push({ name, pace, loop });
      return loop;
    },
    states,
    async stop() {
      clearInterval(watch);
      await Promise.all(loops.map(({ loop }) => loop.stop()));
    },
  };
}
