import { OFFLINE_WORKER_PATH } from '@workation/shared/release/offline';
import { useEffect } from 'react';

async function keepCopy(scope: string): Promise<void> {
  // A page that came through the worker has had its copy refreshed on the way.
  if (navigator.serviceWorker.controller) return;
  const { installing, waiting, active } = await navigator.serviceWorker.register(
    OFFLINE_WORKER_PATH,
    { scope },
  );
  (installing ?? waiting ?? active)?.postMessage('refresh');
}

/**
 * Has the browser keep the page of this `scope`, however the visitor came to it. A kept copy serves
 * that page alone: any other is fetched afresh, and so with the live releases.
 */
export function useOfflineCopy(scope: string | null, isKeptCopy: boolean): { isLeaving: boolean } {
  const isLeaving = isKeptCopy && scope === null;
  useEffect(() => {
    if (isLeaving) location.reload();
    // Plain HTTP and some apps' own browsers have no service workers.
    else if (scope) keepCopy(scope).catch(() => undefined);
  }, [scope, isLeaving]);
  return { isLeaving };
}
