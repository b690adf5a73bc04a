import { sessionCookieHash } from '@workation/api/auth';
import { type Services, describeSite } from '@workation/api/platform';
import type { Boot, LiveRemote, RemoteVersion } from '@workation/shared/release/boot';
import type { FastifyRequest } from 'fastify';
import type { LiveReleases, Release } from '../releases';
import { entryOf } from './route-files';

function placesOf({ manifest: { routes, extensions = [] } }: Release): string[] {
  return [...routes.map(({ path }) => path), ...extensions.map(({ slot }) => slot)];
}

function describeRemote(remote: LiveReleases['remotes'][0], shell: Release | null): LiveRemote {
  const { manifest, fallback } = remote;
  const versionOf = (release: Release): RemoteVersion => ({
    version: release.version,
    entry: entryOf(release, shell),
    ticket: release.ticket,
  });
  const kept = new Set(fallback ? placesOf(fallback) : []);
  return {
    name: manifest.name,
    ...versionOf(remote),
    fallback: fallback && {
      ...versionOf(fallback),
      lacks: placesOf(remote).filter((place) => !kept.has(place)),
    },
    routes: manifest.routes.map(({ path, access, title, offline }) => ({
      path,
      access,
      title,
      offline,
    })),
    menus: manifest.menus,
    extensions: manifest.extensions,
  };
}

export function bootData(services: Services, request: FastifyRequest, live: LiveReleases): Boot {
  const { shell, locals } = live;
  return {
    site: describeSite(services),
    // Another host's cookie cannot be seen from here.
    hasSession: Boolean(sessionCookieHash(request) ?? services.settings.API_ORIGIN),
    shellVersion: shell?.version ?? 'local',
    shellTicket: shell?.ticket,
    previews: live.previews,
    locals: Object.keys(locals).length > 0 ? locals : undefined,
    remotes: live.remotes.map((remote) => describeRemote(remote, shell)),
  };
}
