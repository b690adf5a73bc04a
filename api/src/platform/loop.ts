import { setTimeout as sleep } from 'node:timers/promises';

export interface Loop {
  /** Starts the next turn without its pause. */
  wake(): void;
  /** For how long a turn should have succeeded and none has. */
  overdueMs(): number;
  /** Resolves when the turn in hand has ended. No other begins. */
  stop(): Promise<void>;
}

/** Takes a turn every `periodMs`, one at a time. */
export function startLoop(
  periodMs: number,
  turn: () => Promise<unknown>,
  onError: (error: unknown) => void,
): Loop {
  let pause = new AbortController();
  let isStopped = false;
  let tryingSince: number | undefined;

  async function run(): Promise<void> {
    let due = performance.now() + periodMs;
    while (!isStopped) {
      const { signal } = pause;
      await sleep(Math.max(0, due - performance.now()), null, { signal }).catch(() => null);
      if (isStopped) return;
      if (signal.aborted) pause = new AbortController();
      due = performance.now() + periodMs;
      tryingSince ??= performance.now();
      await turn().then(() => (tryingSince = undefined), onError);
    }
  }

  const running = run();
  return {
    wake: () => pause.abort(),
    overdueMs: () => (tryingSince === undefined ? 0 : performance.now() - tryingSince),
    stop() {
      isStopped = true;
      pause.abort();
      return running;
    },
  };
}
