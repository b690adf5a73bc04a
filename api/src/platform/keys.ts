import { hkdfSync } from 'node:crypto';
import type { Services } from './services';

const KEY_BYTES = 32;

export function deriveKeys(secret: string): Services['keyFor'] {
  const keys = new Map<string, Buffer>();
  return (purpose) => {
    const key =
      keys.get(purpose) ?? Buffer.from(hkdfSync('sha256', secret, '', purpose, KEY_BYTES));
    keys.set(purpose, key);
    return key;
  };
}
