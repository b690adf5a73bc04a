import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Refusal } from '@workation/api/platform';
import { Parser, type ReadEntry } from 'tar';
import { MEGABYTE } from './read-upload';
import { refusal } from '../refuse';

export const MAX_UNPACKED_BYTES = 96 * MEGABYTE;
export const MAX_FILES = 5000;
const MAX_NAME_LENGTH = 200;
const GZIP_FIRST_BYTE = 0x1f;
const NOT_AN_ARCHIVE = '배포 파일이 잘렸거나 gzip으로 압축한 tar 파일이 아닙니다.';

export type BuildFiles = Map<string, Buffer>;

async function decompress(archive: Buffer): Promise<Buffer> {
  try {
    return await promisify(gunzip)(archive, { maxOutputLength: MAX_UNPACKED_BYTES });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') {
      throw new Refusal('RELEASE-0004', NOT_AN_ARCHIVE);
    }
    const limit = `${MAX_UNPACKED_BYTES / MEGABYTE}MB`;
    throw refusal(
      'RELEASE-0005',
      `배포 파일은 압축을 풀었을 때 ${limit}까지 올릴 수 있습니다.`,
      `An upload may be ${limit} unpacked: make the build smaller.`,
    );
  }
}

function checkedName({ path, type }: ReadEntry): string {
  const name = path.replace(/^\.\//, '');
  const shown = `'${name.slice(0, MAX_NAME_LENGTH)}'`;
  if (type !== 'File' || /^\/|^[a-z]:|\\|(^|\/)\.\.(\/|$)/i.test(name)) {
    throw refusal(
      'RELEASE-0006',
      `${shown}: 배포 폴더를 벗어나는 이름과 링크는 올릴 수 없습니다.`,
      `${shown} is a link, or a name that leaves the folder: take it out of the build.`,
    );
  }
  const isPlain = (segment: string): boolean => segment !== '.' && /^[\w.@+~-]+$/.test(segment);
  if (name.length > MAX_NAME_LENGTH || !name.split('/').every(isPlain)) {
    const rule = `영문자·숫자와 . _ @ + ~ - 로 ${MAX_NAME_LENGTH}자까지`;
    throw refusal(
      'RELEASE-0004',
      `${shown}: 파일 이름은 ${rule} 쓸 수 있습니다.`,
      `Rename ${shown}: a name has up to ${MAX_NAME_LENGTH} of A-Z, a-z, 0-9 and . _ @ + ~ -`,
    );
  }
  return name;
}

function readEntries(tar: Buffer): Promise<BuildFiles> {
  return new Promise((resolve, reject) => {
    const files: BuildFiles = new Map();
    const take = (entry: ReadEntry): void => {
      const name = checkedName(entry);
      if (files.has(name))
        throw refusal(
          'RELEASE-0004',
          `'${name}' 파일이 두 번 들어 있습니다.`,
          `The upload holds ${name} twice: build again.`,
        );
      if (files.size >= MAX_FILES) {
        throw refusal(
          'RELEASE-0005',
          `파일은 ${MAX_FILES}개까지 올릴 수 있습니다.`,
          `An upload may hold ${MAX_FILES} files: make the build smaller.`,
        );
      }
      const chunks: Buffer[] = [];
      entry.on('data', (chunk) => chunks.push(chunk));
      entry.on('end', () => files.set(name, Buffer.concat(chunks)));
    };
    const parser = new Parser({ strict: true, brotli: false, zstd: false });
    parser.on('error', () => reject(new Refusal('RELEASE-0004', NOT_AN_ARCHIVE)));
    parser.on('end', () => resolve(files));
    parser.on('entry', (entry: ReadEntry) => {
      try {
        if (entry.type !== 'Directory') take(entry);
      } catch (refusal) {
        reject(refusal);
      }
      entry.resume();
    });
    parser.end(tar);
  });
}

/** Unpacks in memory, so that nothing reaches the store until the whole archive has passed. */
export async function unpack(archive: Buffer): Promise<BuildFiles> {
  const tar = await decompress(archive);
  // The parser would inflate a second layer by itself, past the limit above.
  if (tar[0] === GZIP_FIRST_BYTE) throw new Refusal('RELEASE-0004', NOT_AN_ARCHIVE);
  const files = await readEntries(tar);
  const folders = [...files.keys()].flatMap((name) =>
    [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index)),
  );
  const clash = folders.find((folder) => files.has(folder));
  if (clash)
    throw refusal(
      'RELEASE-0004',
      `'${clash}' 이름이 파일과 폴더에 함께 쓰였습니다.`,
      `${clash} is both a file and a folder: rename one.`,
    );
  return files;
}
