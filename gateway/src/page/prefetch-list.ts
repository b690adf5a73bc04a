import { isConsolePath } from '@workation/shared/release/routing';
import type { LiveReleases, Release } from '../releases';
import { filesFor, filesForRoute, filesToStart } from './route-files';
import { routesOf } from './route-match';

function memberFiles(shell: Release, remote: Release): string[] {
  const pages = routesOf(remote)
    .filter((route) => typeof route.access === 'string' && !isConsolePath(route.path))
    .flatMap((route) => filesForRoute(shell, route));
  // An extension that needs antd may be for a staff page.
  const extensions = Object.values(remote.manifest.extensionFiles ?? {})
    .filter(({ shared }) => !shared.some((name) => name.startsWith('antd/')))
    .flatMap((extension) => filesFor(shell, remote, extension));
  return [...pages, ...extensions];
}

/** What an idle browser may fetch ahead, by remote: members' pages, and never staff's. */
export function prefetchList({ shell, remotes }: LiveReleases): Record<string, string[]> {
  if (!shell) return {};
  const listed = new Set(filesToStart(shell));
  return Object.fromEntries(
    remotes.map((remote) => [
      remote.manifest.name,
      memberFiles(shell, remote).filter((file) => !listed.has(file) && listed.add(file)),
    ]),
  );
}
