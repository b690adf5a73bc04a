import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { FileStore } from './file-store';

const PARTIAL_SUFFIX = '.partial';
const MISSING = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'];

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (MISSING.includes(error.code ?? '')) return null;
  throw error;
}

export function createDiskFileStore(folder: string): FileStore {
  const root = path.resolve(folder);
  const locate = (key: string): string => {
    const file = path.resolve(root, key);
    if (!`${file}${path.sep}`.startsWith(root + path.sep)) throw new Error(`Bad file key: ${key}`);
    return file;
  };

  return {
    async put(key, content) {
      const file = locate(key);
      const partial = `${file}.${randomUUID()}${PARTIAL_SUFFIX}`;
      await mkdir(path.dirname(file), { recursive: true });
      try {
        const source = Buffer.isBuffer(content) ? Readable.from([content]) : content;
        await pipeline(source, createWriteStream(partial, { flush: true }));
        await rename(partial, file);
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
    },
    async get(key) {
      const handle = await open(locate(key)).catch(nullIfMissing);
      if (!handle) return null;
      const stats = await handle.stat();
      if (stats.isFile()) return { stream: handle.createReadStream(), size: stats.size };
      await handle.close();
      return null;
    },
    delete: (key) => rm(locate(key), { force: true }),
    async list(prefix) {
      const options = { recursive: true, withFileTypes: true } as const;
      const entries = await readdir(locate(prefix), options).catch(nullIfMissing);
      return (entries ?? [])
        .filter((entry) => entry.isFile() && !entry.name.endsWith(PARTIAL_SUFFIX))
        .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)))
        .map((key) => key.replaceAll(path.sep, '/'));
    },
  };
}
