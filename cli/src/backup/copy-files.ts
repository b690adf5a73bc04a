import type { FileStore } from '@workation/api/platform';

const AT_ONCE = 8;

/** Gives the number copied. A file that is deleted meanwhile is left out. */
export async function copyFiles(from: FileStore, to: FileStore): Promise<number> {
  const keys = (await from.list('')).values();
  let copied = 0;
  const copyRest = async (): Promise<void> => {
    for (const key of keys) {
      const file = await from.get(key);
      if (!file) continue;
      await to.put(key, file.stream);
      copied++;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, copyRest));
  return copied;
}
