import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { MANIFEST_FILE, listBuildFiles, readManifest } from '@workation/gateway/builds';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import { Pack } from 'tar';
import { ReleaseError } from './release-error';

export async function openBuild(folder: string): Promise<ReleaseManifest> {
  const manifest = await readManifest(folder).catch(() => null);
  if (typeof manifest?.name === 'string' && typeof manifest.build === 'string') return manifest;
  throw new ReleaseError(
    `${folder} has no readable ${MANIFEST_FILE}: give the dist folder that "npm run build -w NAME" writes.`,
  );
}

export async function packBuild(folder: string): Promise<Buffer> {
  const pack = new Pack({ cwd: folder, gzip: true, portable: true });
  for (const file of await listBuildFiles(folder)) pack.add(file);
  return buffer(Readable.from(pack.end()));
}
