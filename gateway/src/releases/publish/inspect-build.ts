import { promisify } from 'node:util';
import { brotliDecompress, gunzip } from 'node:zlib';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import { MANIFEST_FILE } from '../../builds';
import { namedFiles, parseManifest } from './manifest-schema';
import type { BuildFiles } from './unpack';
import { refusal } from '../refuse';

const INFLATERS = { '.br': promisify(brotliDecompress), '.gz': promisify(gunzip) };

function readJson(file: Buffer | undefined): unknown {
  try {
    return JSON.parse(String(file));
  } catch {
    const message = `${MANIFEST_FILE} 파일이 없거나 읽을 수 없습니다. 빌드한 dist 폴더를 게시해 주세요.`;
    throw refusal(
      'RELEASE-0004',
      message,
      `The upload has no readable ${MANIFEST_FILE}: publish the dist folder of a build.`,
    );
  }
}

/** The manifest of a build that is `name`'s and holds every file that it names. */
export function inspectBuild(name: string, files: BuildFiles): ReleaseManifest {
  const manifest = parseManifest(readJson(files.get(MANIFEST_FILE)));
  if (manifest.name !== name) {
    throw refusal(
      'RELEASE-0004',
      `${manifest.name}의 빌드는 ${name} 이름으로 게시할 수 없습니다.`,
      `This is a build of ${manifest.name}: publish it under that name, not ${name}.`,
    );
  }
  const missing = namedFiles(manifest).find((file) => !files.get(file)?.length);
  if (missing !== undefined) {
    throw refusal(
      'RELEASE-0004',
      `'${missing}' 파일이 없거나 비어 있습니다. 다시 빌드해 주세요.`,
      `${missing} is missing or empty: build again.`,
    );
  }
  return manifest;
}

/** A compressed copy that differs from its source would give browsers different code. */
export async function dropStaleCopies(files: BuildFiles): Promise<void> {
  for (const [name, source] of files) {
    for (const [suffix, inflate] of Object.entries(INFLATERS)) {
      const copy = files.get(name + suffix);
      if (!copy) continue;
      const inflated = await inflate(copy, { maxOutputLength: source.length + 1 }).catch(
        () => null,
      );
      if (!inflated?.equals(source)) files.delete(name + suffix);
    }
  }
}
