import { api } from '@workation/shared/client';
import type { Boot, LiveRemote } from '@workation/shared/release/boot';
import type { MenuEntry, RemoteDeclaration } from '@workation/shared/release/manifest';
import shellJson from '../../remote.json';
import { type RemoteLoader, type ReportFault, createRemoteLoader } from './remote-loader';
import { loadContainer } from './load-container';

const MAX_REPORT_LENGTH = 300;

export type SiteRoute = LiveRemote['routes'][number] & { loader: RemoteLoader };

const reporterFor =
  (remote: string): ReportFault =>
  (version, kind, error) => {
    const body = { remote, version, kind, message: String(error).slice(0, MAX_REPORT_LENGTH) };
    api('POST /api/releases/errors', { body }).catch(() => undefined);
  };

function loaderOf(remote: LiveRemote): RemoteLoader {
  const { name, fallback } = remote;
  const sources = (fallback ? [remote, fallback] : [remote]).map(({ version, entry }) => ({
    version,
    fetch: () => loadContainer(name, entry),
  }));
  return createRemoteLoader(name, sources, reporterFor(name));
}

/** The site's routes and menus, from the declarations alone. No remote is known by name. */
export function siteRoutes(boot: Boot): { routes: SiteRoute[]; menus: MenuEntry[] } {
  const ownPages = {
    version: boot.shellVersion,
    fetch: async () => (await import('../routes')).default,
  };
  const owners = [
    {
      ...(shellJson as RemoteDeclaration),
      loader: createRemoteLoader('shell', [ownPages], reporterFor('shell')),
    },
    ...boot.remotes.map((remote) => ({ ...remote, loader: loaderOf(remote) })),
  ];
  return {
    routes: owners.flatMap(({ routes, loader }) => routes.map((route) => ({ ...route, loader }))),
    menus: owners.flatMap(({ menus }) => menus),
  };
}
