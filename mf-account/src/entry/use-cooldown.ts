import { useEffect, useState } from 'react';

/** Counts against a deadline, since a tab's timers slow down while its user reads their mail. */
export function useCooldown(): { secondsLeft: number; start(seconds: number): void } {
  const [{ endsAt, now }, setTimes] = useState({ endsAt: 0, now: 0 });
  const secondsLeft = Math.max(0, Math.ceil((endsAt - now) / 1000));
  const isRunning = secondsLeft > 0;

  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => setTimes({ endsAt, now: Date.now() }), 1000);
    return () => clearInterval(timer);
  }, [isRunning, endsAt]);

  return {
    secondsLeft,
    start(seconds) {
      const startedAt = Date.now();
      setTimes({ endsAt: startedAt + seconds * 1000, now: startedAt });
    },
  };
}
