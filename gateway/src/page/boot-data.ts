import { sessionCookieHash } from '@workation/api/auth';
import { type Services, describeSite } from '@workation/api/platform';
import type { Boot, RemoteVersion } from '@workation/shared/release/boot';
import type { FastifyRequest } from 'fastify';
import type { LiveReleases, Release } from '../releases';

function versionOf({ version, base, manifest }: Release): RemoteVersion {
  return { version, entry: base + manifest.entry };
}

export function bootData(services: Services, request: FastifyRequest, live: LiveReleases): Boot {
  return {
    site: describeSite(services),
    // Another host's cookie cannot be seen from here.
    hasSession: Boolean(sessionCookieHash(request) ?? services.settings.API_ORIGIN),
    shellVersion: live.shell.version,
    previews: live.previews,
    remotes: live.remotes.map((remote) => ({
      name: remote.manifest.name,
      ...versionOf(remote),
      fallback: remote.fallback && versionOf(remote.fallback),
      routes: remote.manifest.routes.map(({ path, access, title }) => ({ path, access, title })),
      menus: remote.manifest.menus,
    })),
  };
}
