import { isConsolePath } from '@workation/shared/release/routing';
import type { LiveReleases } from '../releases';
import { filesForRoute, filesToStart } from './route-files';
import { routesOf } from './route-match';

/** What an idle browser may fetch ahead, by remote: members' pages, and never staff's. */
export function prefetchList({ shell, remotes }: LiveReleases): Record<string, string[]> {
  const listed = new Set(filesToStart(shell));
  return Object.fromEntries(
    remotes.map((remote) => [
      remote.manifest.name,
      routesOf(remote)
        .filter((route) => typeof route.access === 'string' && !isConsolePath(route.path))
        .flatMap((route) => filesForRoute(shell, route))
        .filter((file) => !listed.has(file) && listed.add(file)),
    ]),
  );
}
