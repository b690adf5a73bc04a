import type { Boot, LiveRemote, RemoteVersion } from '@workation/shared/release/boot';
import { findRoute } from '@workation/shared/release/routing';
import { ownPages } from '../own-pages';
import { forgetContainer, loadContainer } from './load-container';
import type { ReportFault, Source } from './remote-loader';
import { reportError, reportUse } from './reports';
import { type SiteParts, ownersOf, siteParts } from './site-parts';

const versionsOf = (remote: LiveRemote): RemoteVersion[] =>
  remote.fallback ? [remote, remote.fallback] : [remote];

function sourcesOf(remote: LiveRemote): Source[] {
  const { name, routes } = remote;
  return versionsOf(remote).map((served) => ({
    version: served.version,
    lacks: (place) =>
      served.lacks?.includes(findRoute(routes, place)?.route.path ?? place) ?? false,
    async fetch() {
      reportUse(name, served);
      return name === ownPages.name
        ? (await import('../routes')).default
        : loadContainer(name, served.entry);
    },
  }));
}

/** The site in a browser, where each remote is loaded by federation. */
export function siteRoutes(boot: Boot): SiteParts {
  const owners = ownersOf(boot);
  const declared = owners.flatMap(({ routes }) => routes);

  const reporterFor =
    (remote: LiveRemote): ReportFault =>
    (version, kind, error) => {
      const served = versionsOf(remote).find((one) => one.version === version) ?? remote;
      const route = findRoute(declared, location.pathname)?.route.path;
      forgetContainer(served.entry);
      reportError(remote.name, served, { kind, error, route });
    };

  return siteParts(owners, (owner) => [sourcesOf(owner), reporterFor(owner)]);
}
