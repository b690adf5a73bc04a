import type { ChildProcess } from 'node:child_process';
import type { RenderOrder, RenderOutcome } from '@workation/shared/release/rendering';
import {
  type Command,
  type MemoryLimits,
  type Report,
  type Scripts,
  spawnRenderProcess,
} from './render-process';

export interface ThreadLimits extends MemoryLimits {
  /** For one order. */
  timeMs: number;
}

/** One pair of releases, loaded. It takes one order at a time. */
export interface RenderThread {
  run(order: RenderOrder): Promise<RenderOutcome>;
  stop(): void;
}

export interface RenderThreads {
  /** `onEnd` is given the reason if the thread's own code was to blame. */
  start(scripts: Scripts, onEnd: (fault?: string) => void): RenderThread;
  close(): void;
}

interface Running {
  job?: { since: number; resolve(outcome: RenderOutcome): void; reject(error: Error): void };
  onEnd(fault?: string): void;
}

/** The threads of the render process, which exists only while there are any. */
export function createRenderThreads(limits: ThreadLimits): RenderThreads {
  const running = new Map<number, Running>();
  let child: ChildProcess | undefined;
  let lastId = 0;

  // If the process has gone, its `exit` says so.
  const send = (command: Command): unknown => child?.send(command, () => undefined);

  function end(thread: number, fault?: string): void {
    const ended = running.get(thread);
    if (!ended) return;
    running.delete(thread);
    ended.job?.reject(new Error(fault ?? 'The renderer was stopped'));
    ended.onEnd(fault);
    if (running.size > 0) return void send({ thread, stop: true });
    child?.kill('SIGKILL');
    child = undefined;
  }

  /** Nothing says whose doing it was, so the order that has run longest takes the blame. */
  function endAll(fault?: string): void {
    const busy = [...running].flatMap(([thread, { job }]) => (job ? { thread, ...job } : []));
    const [suspect] = busy.sort((a, b) => a.since - b.since);
    for (const thread of [...running.keys()]) {
      end(thread, thread === suspect?.thread ? fault : undefined);
    }
  }

  function hear(report: Report): void {
    if ('tooLarge' in report) return endAll(`It took more than ${limits.megabytes} MB`);
    if ('ended' in report) return end(report.thread, report.ended);
    const { job } = running.get(report.thread) ?? {};
    if ('failure' in report) job?.reject(new Error(report.failure));
    else job?.resolve(report.outcome);
  }

  function startProcess(): ChildProcess {
    const started = spawnRenderProcess(limits);
    const onGone = (): unknown => child === started && endAll('The render process ended');
    return started
      .on('message', (report: Report) => child === started && hear(report))
      .on('error', onGone)
      .on('exit', onGone);
  }

  return {
    start(scripts, onEnd) {
      const thread = ++lastId;
      const state: Running = { onEnd };
      running.set(thread, state);
      child ??= startProcess();
      send({ thread, start: scripts });
      return {
        stop: () => end(thread),
        run(order) {
          const tooSlow = `It took more than ${limits.timeMs} ms`;
          const timer = setTimeout(() => end(thread, tooSlow), limits.timeMs);
          return new Promise<RenderOutcome>((resolve, reject) => {
            state.job = { since: performance.now(), resolve, reject };
            send({ thread, order });
          }).finally(() => {
            clearTimeout(timer);
            state.job = undefined;
          });
        },
      };
    },
    close: () => endAll(),
  };
}
