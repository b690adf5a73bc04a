import type { FileStore } from '@workation/api/platform';

const PARALLEL_FILES = 16;

/** Stops at the first failure, and settles only once no task is still running. */
export async function inBatches<Item>(
  items: Item[],
  task: (item: Item) => Promise<void>,
): Promise<void> {
  for (let start = 0; start < items.length; start += PARALLEL_FILES) {
    const results = await Promise.allSettled(items.slice(start, start + PARALLEL_FILES).map(task));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}

export async function deleteFolder(store: FileStore, folder: string): Promise<void> {
  await inBatches(await store.list(folder), (key) => store.delete(key));
}
