import { readFile, readdir } from 'node:fs/promises';
import path from 'node:path';
import type { ReleaseManifest } from '@workation/shared/release/manifest';

export const MANIFEST_FILE = 'release.json';
const BUILD_DIGITS = 12;

export async function readManifest(folder: string): Promise<ReleaseManifest> {
  return JSON.parse(await readFile(path.join(folder, MANIFEST_FILE), 'utf8')) as ReleaseManifest;
}

/** The version of a build that nobody has named. Equal content gives an equal version. */
export function versionOfBuild({ build }: ReleaseManifest): string {
  return `build-${build.slice(0, BUILD_DIGITS)}`;
}

/** Every file of a build, by its `/`-separated name inside the folder. Hidden files stay behind. */
export async function listBuildFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).split(path.sep))
    .filter((segments) => !segments.some((segment) => segment.startsWith('.')))
    .map((segments) => segments.join('/'))
    .sort();
}
