import { readdir } from 'node:fs/promises';
import path from 'node:path';

export const MANIFEST_FILE = 'release.json';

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
