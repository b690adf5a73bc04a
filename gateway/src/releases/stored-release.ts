import { text } from 'node:stream/consumers';
import { type Db, type Services, type Tables } from '@workation/api/platform';
import type { ReleaseManifest } from '@workation/shared/release/manifest';
import type { Insertable } from 'kysely';
import { refusal } from './refuse';

export const SHELL = 'shell';

export interface ReleaseId {
  name: string;
  version: string;
}

export interface StoredRelease extends ReleaseId {
  manifest: ReleaseManifest;
  folder: string;
  files: ReadonlySet<string>;
}

export function releaseLabel({ name, version }: ReleaseId): string {
  return `${name} ${version}`;
}

export function releaseRow(
  { name, version, manifest, folder, files }: StoredRelease,
  publishedBy: string,
  now: Date,
): Insertable<Tables['releases']> {
  return {
    name,
    version,
    folder,
    manifest: JSON.stringify(manifest),
    files: JSON.stringify([...files]),
    publishedBy,
    publishedAt: now,
    lastUsedAt: now,
    prunedAt: null,
  };
}

export async function findRelease(
  db: Db,
  { name, version }: ReleaseId,
): Promise<StoredRelease | null> {
  const row = await db
    .selectFrom('releases')
    .select(['manifest', 'folder', 'files'])
    .where((eb) => eb.and({ name, version }))
    .where('prunedAt', 'is', null)
    .executeTakeFirst();
  return row ? { ...row, name, version, files: new Set(row.files) } : null;
}

export async function requireRelease(db: Db, id: ReleaseId): Promise<StoredRelease> {
  const release = await findRelease(db, id);
  if (release) return release;
  throw refusal(
    'RELEASE-0007',
    `${releaseLabel(id)}: 게시되지 않았거나 정리된 버전입니다.`,
    `${releaseLabel(id)} was never published, or is pruned: see "release list".`,
  );
}

export async function readReleaseFile(
  { files }: Services,
  release: StoredRelease,
  file: string,
): Promise<string | null> {
  const stored = release.files.has(file) && (await files.get(release.folder + file));
  return stored ? text(stored.stream) : null;
}

/** Keeps these versions from being pruned as unused before `until`. */
export async function markUsed(
  db: Db,
  name: string,
  versions: string[],
  until: Date,
): Promise<void> {
  await db
    .updateTable('releases')
    .set({ lastUsedAt: until })
    .where('name', '=', name)
    .where('version', 'in', versions)
    .where('lastUsedAt', '<', until)
    .execute();
}
