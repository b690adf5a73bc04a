import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';

const brotli = promisify(zlib.brotliCompress);
const gzip = promisify(zlib.gzip);

export type Content = string | Buffer;

export const COMPRESSIBLE = /\.(js|css|svg|wasm)$/;

export function hashOf(parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 12);
}

/** The best brotli is slow, so each result is kept under its input's hash. */
async function bestBrotli(content: Content, cacheFolder: string): Promise<Buffer> {
  const cached = path.join(cacheFolder, hashOf([content]));
  return readFile(cached).catch(async () => {
    const compressed = await brotli(content);
    const partial = `${cached}.${Math.random()}`;
    await mkdir(cacheFolder, { recursive: true });
    await writeFile(partial, compressed);
    await rename(partial, cached);
    return compressed;
  });
}

/** Writes the `.br` and `.gz` siblings that the gateway serves. */
export async function writeCompressed(
  file: string,
  content: Content,
  { best, cacheFolder }: { best: boolean; cacheFolder: string },
): Promise<void> {
  const quick = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 4 } };
  await writeFile(
    `${file}.br`,
    await (best ? bestBrotli(content, cacheFolder) : brotli(content, quick)),
  );
  await writeFile(`${file}.gz`, await gzip(content));
}
