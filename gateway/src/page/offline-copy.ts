import { type Services, Refusal } from '@workation/api/platform';
import {
  OFFLINE_COPY_PATH,
  OFFLINE_WORKER_PATH,
  type OfflineCopy,
  offlineScope,
} from '@workation/shared/release/offline';
import type { FastifyInstance } from 'fastify';
import { liveReleases } from '../releases';
import { bootData } from './boot-data';
import type { createFirstStyles } from './first-styles';
import { filesForRoute, filesToStart } from './route-files';
import { matchRoute } from './route-match';
import { securityPolicy } from './send-page';
import { writePage } from './write-page';

/** For a shell that has no worker, as after a rollback to the first release. */
const RETIRING_WORKER = `addEventListener("install",()=>skipWaiting());
addEventListener("activate",(event)=>event.waitUntil(caches.delete(registration.scope).then(()=>registration.unregister())));`;

/** The live shell's service worker, and the page that it keeps for a route which declares `offline`. */
export function offlineRoutes(
  app: FastifyInstance,
  services: Services,
  firstStyles: ReturnType<typeof createFirstStyles>,
): void {
  app.get(OFFLINE_WORKER_PATH, async (request, reply) => {
    const { shell } = await liveReleases(services, request, reply);
    reply.header('Cache-Control', 'no-store').type('text/javascript; charset=utf-8');
    return shell?.manifest.screens.offlineWorker ?? RETIRING_WORKER;
  });

  app.get<{ Querystring: { scope?: unknown } }>(
    OFFLINE_COPY_PATH,
    async (request, reply): Promise<OfflineCopy> => {
      const scope = String(request.query.scope);
      const live = await liveReleases(services, request, reply);
      const { shell } = live;
      const match = matchRoute(live, scope);
      if (!shell || !match || offlineScope(match.route) !== scope) throw new Refusal('COMMON-0004');

      const boot = { ...bootData(services, request, live), hasSession: false, isKeptCopy: true };
      const styles = await firstStyles(shell, match.route);
      const { settings } = services;
      reply.header('Cache-Control', 'no-store');
      return {
        html: writePage({ settings, shell, match, boot, styles, hasCachedFont: false }),
        policy: securityPolicy(services, { inlineScripts: [shell.manifest.screens.earlyScript] }),
        files: [...new Set([...filesToStart(shell), ...filesForRoute(shell, match.route)])],
      };
    },
  );
}
