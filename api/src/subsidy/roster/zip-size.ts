import { inflateRawSync } from 'node:zlib';

const DIRECTORY_END = Buffer.from('PK\x05\x06', 'latin1');
const ENTRY_SIGNATURE = 0x02014b50;
const ENTRY_BYTES = 46;
const LOCAL_HEADER_BYTES = 30;
const STORED = 0;

/**
 * Whether an archive unpacks to at most `maxBytes`. The sizes that it declares may lie, so each
 * entry is inflated against what is left of the allowance. Throws when the archive is damaged.
 */
export function unpacksWithin(zip: Buffer, maxBytes: number): boolean {
  const end = zip.lastIndexOf(DIRECTORY_END);
  let entry = zip.readUInt32LE(end + 16);
  let allowance = maxBytes;
  while (entry < end) {
    if (zip.readUInt32LE(entry) !== ENTRY_SIGNATURE) throw new Error('Damaged zip directory');
    const local = zip.readUInt32LE(entry + 42);
    const start =
      local + LOCAL_HEADER_BYTES + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    const packed = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    const size =
      zip.readUInt16LE(entry + 10) === STORED ? packed.length : inflatedSize(packed, allowance);
    allowance -= size;
    if (allowance <= 0) return false;
    const names = [28, 30, 32].map((field) => zip.readUInt16LE(entry + field));
    entry += names.reduce((sum, length) => sum + length, ENTRY_BYTES);
  }
  return true;
}

function inflatedSize(packed: Buffer, maxOutputLength: number): number {
  try {
    return packed.length === 0 ? 0 : inflateRawSync(packed, { maxOutputLength }).length;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return Infinity;
    throw error;
  }
}
