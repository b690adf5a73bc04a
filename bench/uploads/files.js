import { randomBytes } from 'node:crypto';
import { writeXlsx } from 'hucre/xlsx';
import sharp from 'sharp';

/** Just under the 65 megapixels that a photo may have. */
const SIZE = { width: 9280, height: 7000 };
/** And the 25 that an AVIF may. */
const AVIF_SIZE = { width: 5760, height: 4340 };
const MAX_PHOTO_BYTES = 20 * 1024 * 1024;

/** Blurred noise, which costs a decoder as much as a real scene. */
function scene(channels) {
  const raw = { width: 464, height: 350, channels };
  return sharp(randomBytes(raw.width * raw.height * channels), { raw }).resize(SIZE);
}

const blocks = (channels, size = SIZE) =>
  sharp(randomBytes(116 * 87 * channels), { raw: { width: 116, height: 87, channels } }).resize({
    ...size,
    kernel: 'nearest',
  });

/** Each in the form that cannot be decoded a strip at a time. */
const PHOTOS = {
  JPEG: () => scene(3).jpeg({ progressive: true, quality: 90, chromaSubsampling: '4:4:4' }),
  PNG: () => blocks(4).toColourspace('rgb16').png({ progressive: true, compressionLevel: 3 }),
  WebP: () => blocks(4).webp({ lossless: true, effort: 1 }),
  AVIF: () => blocks(4, AVIF_SIZE).avif({ effort: 0, chromaSubsampling: '4:4:4' }),
};

export const PHOTO_TYPES = Object.keys(PHOTOS);

export async function largestPhoto(type) {
  const bytes = await PHOTOS[type]().toBuffer();
  if (bytes.length > MAX_PHOTO_BYTES) throw new Error(`The ${type} has ${bytes.length} bytes.`);
  return bytes;
}

/** 500 people with 100 columns each, and a second sheet that brings it to 80,000 texts and nearly 8 MB unpacked. */
export async function largestWorkbook() {
  const filler = (row, count) => Array.from({ length: count }, (_, column) => `칸${row}-${column}`);
  const people = Array.from({ length: 500 }, (_, n) => [
    `참가자 ${n}`,
    `p${n}@example.com`,
    ...filler(n, 98),
  ]);
  const codes = Array.from({ length: 1999 }, (_, n) => [
    ...filler(500 + n, 15),
    ...Array(50).fill(n),
  ]);
  const sheets = [
    { name: '명단', rows: [['이름', '이메일'], ...people] },
    { name: '코드', rows: codes },
  ];
  return Buffer.from(await writeXlsx({ sheets }));
}
