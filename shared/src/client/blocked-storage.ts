const PROBE = 'workation:probe';

function memoryStorage(): Storage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

/**
 * With cookies blocked, merely naming a storage throws, and some private modes refuse every write.
 * Such a storage is replaced by one that lasts as long as the page. That is done on `window`, so it
 * also serves libraries and remotes released earlier. Call it before any of them runs.
 */
export function standInForBlockedStorage(): void {
  for (const name of ['sessionStorage', 'localStorage'] as const) {
    try {
      window[name].getItem(PROBE);
      window[name].setItem(PROBE, '');
      window[name].removeItem(PROBE);
    } catch {
      Reflect.defineProperty(window, name, { value: memoryStorage(), configurable: true });
    }
  }
}
