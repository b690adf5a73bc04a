import { useSyncExternalStore } from 'react';

const subscribe = () => (): void => undefined;

/**
 * True on the server, and in the browser's render that hydrates the server's HTML. That render must
 * leave out whatever only the browser knows; another follows at once.
 */
export function useIsServed(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => false,
    () => true,
  );
}
