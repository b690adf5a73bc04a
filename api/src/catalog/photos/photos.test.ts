import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { startTestServer } from '../../testing/test-server';
import { createDraft, edit, plainPicture } from '../console/editing.fixture';
import { PHOTO_WIDTHS } from './photo-urls';
import { readWhole } from '../../platform';
import { originalFile } from './picture-files';

let server, host;

beforeAll(async () => {
  server = await startTestServer();
  host = await server.member('HOST');
});
afterAll(() => server.stop());

const upload = (bytes) =>
  host.call('POST /api/console/photos', { files: [new File([bytes], '사진.jpg')] });
const uploadPlain = async () => (await upload(await plainPicture(900, 600).png().toBuffer())).body;
const download = (path, accept = '*/*') => fetch(server.url + path, { headers: { accept } });
const open = async (response) => sharp(Buffer.from(await response.arrayBuffer()));

test('a sideways phone photo is upright at every size, and no copy keeps its location', async () => {
  // Orientation 6 turns the left edge, here red, to the top.
  const redEdge = await plainPicture(800, 3024, 'red').png().toBuffer();
  const taken = await plainPicture(4032, 3024, 'blue')
    .composite([{ input: redEdge, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '37/1 30/1 0/1' } })
    .jpeg()
    .toBuffer();
  expect(await sharp(taken).metadata()).toMatchObject({ orientation: 6, exif: expect.anything() });

  const { key } = (await upload(taken)).body;
  const copies = [sharp(await readWhole(server.services.files, originalFile(key)))];
  for (const name of [...PHOTO_WIDTHS, 'preview.jpg'])
    copies.push(await open(await download(`/photos/${key}/${name}`)));

  for (const copy of copies) {
    const { width, height, exif, orientation } = await copy.metadata();
    const [red, , blue] = await copy
      .extract({ left: width - 1, top: 0, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect(height / width).toBeCloseTo(4 / 3);
    expect([exif, orientation, red > blue]).toEqual([undefined, undefined, true]);
  }
  expect(await server.services.files.list('uploads/')).toEqual([]);
});

test.each([
  ['image/avif,image/webp,*/*', 'image/avif', 'heif'],
  ['image/webp,*/*', 'image/webp', 'webp'],
  ['*/*', 'image/jpeg', 'jpeg'],
])('a browser that accepts %s gets %s', async (accept, type, format) => {
  const response = await download(`/photos/${(await uploadPlain()).key}/480`, accept);
  expect(response.headers.get('Content-Type')).toBe(type);
  expect(response.headers.get('Vary')).toMatch(/accept(,|$)/i);
  expect(response.headers.get('Cache-Control')).toContain('immutable');
  expect(await (await open(response)).metadata()).toMatchObject({ format, width: 480 });
});

test('a phone’s odd scan header, which only draws a warning, is accepted', async () => {
  const bytes = readFileSync(new URL('fixtures/samsung-sos.jpg', import.meta.url));
  await expect(sharp(bytes).toBuffer()).rejects.toThrow();
  expect((await download(`/photos/${(await upload(bytes)).body.key}/480`)).status).toBe(200);
});

test('only the listed sizes of real pictures are served', async () => {
  const { key } = await uploadPlain();
  for (const path of [`${key}/481`, `${key}/original`, `${'0'.repeat(24)}/480`, 'a%2Fb/480']) {
    expect((await download(`/photos/${path}`)).status).toBe(404);
  }
});

/** A PNG of a few bytes whose header claims 30,000 pixels a side. */
async function enormousPng() {
  const png = await plainPicture(8, 8).png().toBuffer();
  png.writeUInt32BE(30_000, 16);
  png.writeUInt32BE(30_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

async function halfJpeg() {
  const whole = await plainPicture(2000, 1500).jpeg().toBuffer();
  return whole.subarray(0, whole.length / 2);
}

test.each([
  ['a cut-off JPEG', halfJpeg, '손상'],
  ['an enormous PNG', enormousPng, '30000×30000'],
  [
    'an AVIF of 26 megapixels',
    () => readFileSync(new URL('fixtures/26-megapixels.avif', import.meta.url)),
    'AVIF는 2,500만',
  ],
  ['a HEIC photo', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'HEIC'],
  ['an SVG', () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'JPEG, PNG'],
  ['an empty file', () => '', 'JPEG, PNG'],
  ['a file one byte over the limit', () => Buffer.alloc(20 * 1024 * 1024 + 1), '20MB'],
])('%s is refused with its reason and leaves nothing behind', async (_, make, reason) => {
  const before = await server.services.files.list('');
  const { status, body } = await upload(await make());
  expect([status, body.message]).toEqual([400, expect.stringContaining(reason)]);
  expect(await server.services.files.list('')).toEqual(before);
});

test('a picture that no package shows is deleted after a week', async () => {
  const [kept, removed, shared, neverUsed] = await Promise.all([1, 2, 3, 4].map(uploadPlain));
  await createDraft(host, { photos: [shared] });
  const draft = await createDraft(host, { photos: [removed, shared, kept] });
  const { body: saved } = await edit(host, draft, (content) => content.photos.splice(0, 2));
  const statuses = () =>
    Promise.all(
      [kept, removed, shared, neverUsed].map(
        async ({ fileUrl }) => (await download(fileUrl)).status,
      ),
    );

  await server.travelTo('2027-03-14T10:00:00+09:00');
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  await server.travelTo('2027-03-16T10:00:00+09:00');
  expect(await statuses()).toEqual([200, 404, 200, 404]);
  expect(
    (await edit(host, saved, (content) => content.photos.push(neverUsed))).body.errorCode,
  ).toBe('PHOTO-0005');
});
