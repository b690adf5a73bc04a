import type { Release } from '../releases';
import type { OwnedRoute } from './route-match';

const located = ({ base }: Release, files: readonly string[]): string[] =>
  files.map((file) => base + file);

export function filesToStart(release: Release): string[] {
  return located(release, [release.manifest.entry, ...release.manifest.files]);
}

/** Every script and stylesheet that a route needs, the shell's antd components included. */
export function filesForRoute(shell: Release, { owner, path }: OwnedRoute): string[] {
  const { files = [], shared = [] } = owner.manifest.routeFiles[path] ?? {};
  const sharedFiles = shared.flatMap((name) => shell.manifest.provides[name]?.files ?? []);
  return [...filesToStart(owner), ...located(owner, files), ...located(shell, sharedFiles)];
}
