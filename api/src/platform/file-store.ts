import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

export interface StoredFile {
  stream: Readable;
  size: number;
}

/** Keys are `/`-separated and chosen by the server, never by a user. */
export interface FileStore {
  /** The file appears whole or not at all. */
  put(key: string, content: Readable | Buffer): Promise<void>;
  get(key: string): Promise<StoredFile | null>;
  /** Deleting a missing file succeeds. */
  delete(key: string): Promise<void>;
  /** Every key under the folder `prefix`, which is empty or ends in `/`. */
  list(prefix: string): Promise<string[]>;
}

export async function readWhole(files: FileStore, key: string): Promise<Buffer | null> {
  const stored = await files.get(key);
  return stored && buffer(stored.stream);
}
