import { useUser } from '@workation/shared/host';
import { useSyncExternalStore } from 'react';

const CHANGED = 'workation:notifications';

function subscribe(onChange: () => void): () => void {
  const events = [CHANGED, 'storage', 'focus'];
  events.forEach((name) => window.addEventListener(name, onChange));
  return () => events.forEach((name) => window.removeEventListener(name, onChange));
}

/** The ids of the notices already shown, shared by every tab. Null switches notifications off. */
export function storeSeen(key: string, ids: number[] | null): void {
  if (ids) localStorage.setItem(key, ids.join());
  else localStorage.removeItem(key);
  window.dispatchEvent(new Event(CHANGED));
}

export function readSeen(key: string): number[] | null {
  return localStorage.getItem(key)?.split(',').map(Number) ?? null;
}

/** The switch belongs to one member in one browser, and needs that browser's permission. */
export function useNotificationState(): { key: string; isOn: boolean } {
  const { user } = useUser();
  const key = `notifications:${user?.userId || (user?.memberId ?? '')}`;
  const isOn = useSyncExternalStore(
    subscribe,
    () => user !== null && window.Notification?.permission === 'granted' && readSeen(key) !== null,
    () => false,
  );
  return { key, isOn };
}
