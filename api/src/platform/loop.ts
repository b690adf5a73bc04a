import { setTimeout as sleep } from 'node:timers/promises';

export interface Loop {
  /** Starts the next turn without its pause. */
  wake(): void;
  /** Resolves when the turn in hand has ended. No other begins. */
  stop(): Promise<void>;
}

/** Takes a turn every `periodMs`, one at a time. `turn` must not reject. */
export function startLoop(periodMs: number, turn: () => Promise<void>): Loop {
  let pause = new AbortController();
  let isStopped = false;

  async function run(): Promise<void> {
    let due = performance.now() + periodMs;
    while (!isStopped) {
      const { signal } = pause;
      await sleep(Math.max(0, due - performance.now()), null, { signal }).catch(() => null);
      if (isStopped) return;
      if (signal.aborted) pause = new AbortController();
      due = performance.now() + periodMs;
      await turn();
    }
  }

  const running = run();
  return {
    wake: () => pause.abort(),
    stop() {
      isStopped = true;
      pause.abort();
      return running;
    },
  };
}
