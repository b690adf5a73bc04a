import { api } from '@workation/shared/client';
import type { Boot, LiveRemote } from '@workation/shared/release/boot';
import type { MenuEntry, RemoteDeclaration } from '@workation/shared/release/manifest';
import shellJson from '../../remote.json';
import { type Area, type ReportFault, createArea } from './area';
import { loadContainer } from './load-container';

const MAX_REPORT_LENGTH = 300;

export type AreaRoute = LiveRemote['routes'][number] & { area: Area };

const reporterFor =
  (remote: string): ReportFault =>
  (version, kind, error) => {
    const body = { remote, version, kind, message: String(error).slice(0, MAX_REPORT_LENGTH) };
    api('POST /api/releases/errors', { body }).catch(() => undefined);
  };

function remoteArea(remote: LiveRemote): Area {
  const { name, fallback } = remote;
  const sources = (fallback ? [remote, fallback] : [remote]).map(({ version, entry }) => ({
    version,
    fetch: () => loadContainer(name, entry),
  }));
  return createArea(name, sources, reporterFor(name));
}

/** The site's routes and menus, from the declarations alone. No remote is known by name. */
export function createAreas(boot: Boot): { routes: AreaRoute[]; menus: MenuEntry[] } {
  const ownPages = {
    version: boot.shellVersion,
    fetch: async () => (await import('../routes')).default,
  };
  const owners = [
    {
      ...(shellJson as RemoteDeclaration),
      area: createArea('shell', [ownPages], reporterFor('shell')),
    },
    ...boot.remotes.map((remote) => ({ ...remote, area: remoteArea(remote) })),
  ];
  return {
    routes: owners.flatMap(({ routes, area }) => routes.map((route) => ({ ...route, area }))),
    menus: owners.flatMap(({ menus }) => menus),
  };
}
