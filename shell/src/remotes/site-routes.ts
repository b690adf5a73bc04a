import type { Extension } from '@workation/shared/host';
import type { Boot, LiveRemote, RemoteVersion } from '@workation/shared/release/boot';
import { declare } from '@workation/shared/release/definition';
import type { MenuEntry } from '@workation/shared/release/manifest';
import { findRoute } from '@workation/shared/release/routing';
import { ownPages } from '../own-pages';
import { createExtension } from './extensions';
import { forgetContainer, loadContainer } from './load-container';
import {
  type RemoteLoader,
  type ReportFault,
  type Source,
  createRemoteLoader,
} from './remote-loader';
import { reportError, reportUse } from './reports';

export type SiteRoute = LiveRemote['routes'][number] & { loader: RemoteLoader };

export interface SiteParts {
  routes: SiteRoute[];
  menus: MenuEntry[];
  extensions: Extension[];
}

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

/** The site's routes, menus and extensions, from the declarations alone. No remote is known by name. */
export function siteRoutes({ shellVersion, shellTicket, remotes }: Boot): SiteParts {
  const shell = { version: shellVersion, ticket: shellTicket, entry: '', fallback: null };
  const owners: LiveRemote[] = [
    { name: ownPages.name, ...shell, ...declare(ownPages) },
    ...remotes,
  ];
  const declared = owners.flatMap(({ routes }) => routes);

  const reporterFor =
    (remote: LiveRemote): ReportFault =>
    (version, kind, error) => {
      const served = versionsOf(remote).find((one) => one.version === version) ?? remote;
      const route = findRoute(declared, location.pathname)?.route.path;
      forgetContainer(served.entry);
      reportError(remote.name, served, { kind, error, route });
    };

  return {
    routes: owners.flatMap((owner) => {
      const loader = createRemoteLoader(owner.name, sourcesOf(owner), reporterFor(owner));
      return owner.routes.map((route) => ({ ...route, loader }));
    }),
    menus: owners.flatMap(({ menus }) => menus),
    extensions: owners
      .flatMap((owner) => (owner.extensions ?? []).map((extension) => ({ ...extension, owner })))
      .sort((a, b) => a.order - b.order)
      .map(({ slot, owner }) =>
        createExtension(owner.name, slot, sourcesOf(owner), reporterFor(owner)),
      ),
  };
}
