import type { Release } from '../releases';
import type { OwnedRoute } from './route-match';

const located = ({ base }: Release, files: readonly string[]): string[] =>
  files.map((file) => base + file);

/** The light entry borrows the federation runtime, so it is only for a shell that has the same. */
export function entryOf({ base, manifest }: Release, shell: Release | null): string {
  const { entry, lightEntry, runtime } = manifest;
  return base + (lightEntry && runtime === shell?.manifest.runtime ? lightEntry : entry);
}

export function filesToStart(release: Release, shell = release): string[] {
  return [entryOf(release, shell), ...located(release, release.manifest.files)];
}

/** Every script and stylesheet behind a page or extension, the shell's antd components included. */
export function filesFor(
  shell: Release,
  owner: Release,
  { files, shared }: { files: string[]; shared: string[] } = { files: [], shared: [] },
): string[] {
  const sharedFiles = shared.flatMap((name) => shell.manifest.provides[name]?.files ?? []);
  return [...filesToStart(owner, shell), ...located(owner, files), ...located(shell, sharedFiles)];
}

export function filesForRoute(shell: Release, { owner, path }: OwnedRoute): string[] {
  return filesFor(shell, owner, owner.manifest.routeFiles[path]);
}
