import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import type { FileStore } from './file-store';
import { type S3Settings, connectToBucket, xmlValues } from './s3-bucket';

/** The smallest part that S3 accepts, and so the most of a file that is held in memory. */
const PART_BYTES = 5 * 1024 * 1024;

async function* inParts(content: Readable): AsyncGenerator<Buffer> {
  let chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of content as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size < PART_BYTES) continue;
    yield Buffer.concat(chunks);
    [chunks, size] = [[], 0];
  }
  if (size > 0) yield Buffer.concat(chunks);
}

export function createS3FileStore(settings: S3Settings): FileStore {
  const bucket = connectToBucket(settings);

  async function putInParts(key: string, first: Buffer, rest: AsyncGenerator<Buffer>) {
    const [uploadId = ''] = xmlValues(await bucket.text('POST', key, { uploads: '' }), 'UploadId');
    try {
      const listed: string[] = [];
      for (let part: Buffer | undefined = first; part; part = (await rest.next()).value) {
        const partNumber = String(listed.length + 1);
        const response = await bucket.send('PUT', key, { partNumber, uploadId }, part);
        await response.body?.cancel();
        const tag = response.headers.get('ETag');
        listed.push(`<Part><PartNumber>${partNumber}</PartNumber><ETag>${tag}</ETag></Part>`);
      }
      const list = `<CompleteMultipartUpload>${listed.join('')}</CompleteMultipartUpload>`;
      await bucket.text('POST', key, { uploadId }, Buffer.from(list));
    } catch (error) {
      await bucket.text('DELETE', key, { uploadId }).catch(() => undefined);
      throw error;
    }
  }

  return {
    async put(key, content) {
      if (Buffer.isBuffer(content)) return void (await bucket.text('PUT', key, {}, content));
      const parts = inParts(content);
      const first: Buffer = (await parts.next()).value ?? Buffer.alloc(0);
      if (first.length < PART_BYTES) await bucket.text('PUT', key, {}, first);
      else await putInParts(key, first, parts);
    },
    async get(key) {
      const response = await bucket.find('GET', key);
      if (!response) return null;
      const stream = Readable.fromWeb(response.body as ReadableStream, { objectMode: false });
      return { stream, size: Number(response.headers.get('Content-Length')) };
    },
    async delete(key) {
      await (await bucket.find('DELETE', key))?.body?.cancel();
    },
    async list(prefix) {
      const keys: string[] = [];
      let next: string | undefined;
      do {
        const query = { 'list-type': '2', prefix, ...(next && { 'continuation-token': next }) };
        const page = await bucket.text('GET', '', query);
        keys.push(...xmlValues(page, 'Key'));
        [next] = xmlValues(page, 'NextContinuationToken');
      } while (next);
      return keys;
    },
  };
}
