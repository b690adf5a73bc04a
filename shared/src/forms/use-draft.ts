import { useUser } from '@workation/shared/host';
import { useState } from 'react';

export interface Draft<Kept> {
  /** What an earlier visit left unsent, until it is dropped. */
  restored: Kept | null;
  keep(kept: Kept): void;
  drop(): void;
}

/** Storage can be blocked, full or damaged, and the edit then lives in the page alone. */
export function inStorage<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(sessionStorage);
  } catch {
    return null;
  }
}

const withoutFiles = (_: string, value: unknown): unknown =>
  Array.isArray(value) ? value.filter((item) => !(item instanceof File)) : value;

function useStorageKey(name: string | undefined): string | undefined {
  const { user } = useUser();
  // A social account may have no address.
  return name && `draft:${user?.userId || (user?.memberId ?? '')}:${name}`;
}

const sentAs = (key: string): string => `${key}:sent-as`;

/** The idempotency key that a draft was sent with, for as long as the outcome is unknown. */
export function useDraftKey(name: string | undefined): {
  read(): string | null;
  keep(idempotencyKey: string): void;
  drop(): void;
} {
  const key = useStorageKey(name);
  return {
    read: () => (key ? inStorage((storage) => storage.getItem(sentAs(key))) : null),
    keep: (value) => void (key && inStorage((storage) => storage.setItem(sentAs(key), value))),
    drop: () => void (key && inStorage((storage) => storage.removeItem(sentAs(key)))),
  };
}

/**
 * An unsent edit, which outlasts a reload, a detour and a lapsed login for as long as the tab.
 * `name` is unique across the site. Without one, nothing is kept.
 */
export function useDraft<Kept>(name: string | undefined): Draft<Kept> {
  const key = useStorageKey(name);
  const sentKey = useDraftKey(name);
  const [restored, setRestored] = useState(() =>
    key ? inStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null') as Kept | null) : null,
  );
  return {
    restored,
    keep(kept) {
      if (key) inStorage((storage) => storage.setItem(key, JSON.stringify(kept, withoutFiles)));
    },
    drop() {
      if (key) inStorage((storage) => storage.removeItem(key));
      sentKey.drop();
      setRestored(null);
    },
  };
}
