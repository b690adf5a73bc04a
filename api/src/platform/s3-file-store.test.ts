import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { startStrictS3 } from '../testing/strict-s3';
import { Outage } from './outage';
import { Refusal } from './refusal';
import { openS3FileStore } from './s3-file-store';

const ACCOUNT = { region: 'ap-northeast-2', accessKeyId: 'a', secretAccessKey: 'b' };

let service;
afterEach(() => service.close());

async function open(bucketPath = '/bucket') {
  service = await startStrictS3(bucketPath);
  return openS3FileStore({ url: service.url, ...ACCOUNT });
}

test.each([
  ['path', '/bucket'],
  ['host', ''],
])(
  'a bucket named in the %s is made in Seoul, and takes a file in uneven pieces',
  async (_, path) => {
    const files = await open(path);
    const pieces = [3.1e6, 2.5e6, 1.3e6, 4.9e6, 1e5].map((size) => randomBytes(size));
    await files.put('uploads/large', Readable.from(pieces, { objectMode: false }));
    await files.put('uploads/empty', Readable.from([], { objectMode: false }));

    const { stream, size } = await files.get('uploads/large');
    expect([size, (await buffer(stream)).equals(Buffer.concat(pieces))]).toEqual([11.9e6, true]);
    await files.delete('uploads/large');
    expect(await files.get('uploads/large')).toBeNull();
    expect(await files.list('uploads/')).toEqual(['uploads/empty']);
  },
);

test('an upload that is refused halfway keeps its reason, and leaves no file', async () => {
  const files = await open();
  const refusal = new Refusal('FILE-0001');
  async function* tooLarge() {
    yield Buffer.alloc(11e6);
    throw refusal;
  }
  await expect(files.put('a', Readable.from(tooLarge(), { objectMode: false }))).rejects.toBe(
    refusal,
  );
  expect(await files.list('')).toEqual([]);
});

test('a burst of failures is outlasted, and a lasting one is an outage', async () => {
  const files = await open();
  service.failuresLeft = 4;
  await files.put('file', Buffer.from('a'));
  service.failuresLeft = Infinity;
  await expect(files.put('file', Buffer.from('b'))).rejects.toThrow(Outage);
});
