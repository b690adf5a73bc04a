import { useEffect } from 'react';

/** Long enough for the first screen's pictures and fonts to have had the network. */
const SETTLE_MS = 2000;

/** Runs `task`, such as a loadable's `preload`, once the page has settled. Failures are ignored. */
export function useWhenIdle(task: () => Promise<unknown>): void {
  useEffect(() => {
    const run = (): void => void task().catch(() => undefined);
    const timer = setTimeout(() => (window.requestIdleCallback ?? setTimeout)(run), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [task]);
}
