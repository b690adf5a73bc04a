import { useNow } from '@workation/shared/host';
import { useEffect, useReducer } from 'react';

const TICK_MS = 20_000;

/** The server's time, for a countdown that must keep moving on a page left open. */
export function useTickingNow(): Date {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return useNow();
}
