import { deviceName } from '@workation/api/auth';
import type { Router, Services } from '@workation/api/platform';
import { findRoute } from '@workation/shared/release/routing';
import type { FastifyRequest } from 'fastify';
import { registryOf } from '../registry';
import type { ReleaseId, StoredRelease } from '../stored-release';
import { watchCanary } from './canary-watch';
import { storeFault } from './faults';
import { mapStack } from './map-stack';
import { scrub } from './scrub';
import { holderOf } from './tickets';
import { countUse } from './uses';

/** The declared path that the report names. An extension fails on another remote's page. */
async function declaredRoute(
  services: Services,
  release: StoredRelease,
  route: string | undefined,
): Promise<string | null> {
  if (route === undefined) return null;
  const others = (await registryOf(services).lineup()).map(({ live }) => live);
  const routes = [release, ...others].flatMap(({ manifest }) => manifest.routes);
  return findRoute(routes, route)?.route.path ?? null;
}

export function reportRoutes(router: Router, services: Services): void {
  /** Rates, and so a canary's fate, follow only the reports of visitors who were served the version. */
  async function count(
    request: FastifyRequest,
    id: ReleaseId,
    { ticket, failed }: { ticket: string | undefined; failed: boolean },
  ): Promise<boolean> {
    const visitor = holderOf(services, id, ticket);
    if (visitor === null) return false;
    await countUse(services.db, id, failed);
    await watchCanary(services, { ...id, visitor, address: request.ip, failed });
    return true;
  }

  router.handle('POST /api/releases/uses', async ({ request, body }) => {
    const id = { name: body.remote, version: body.version };
    return { counted: await count(request, id, { ticket: body.ticket, failed: false }) };
  });

  router.handle('POST /api/releases/errors', async ({ request, body }) => {
    const id = { name: body.remote, version: body.version };
    const release = await registryOf(services).release(id);
    if (!release) return { counted: false };

    const { frames, code } = await mapStack(services, release, body.stack).catch((err: unknown) => {
      request.log.warn({ err }, 'a stack could not be mapped');
      return { frames: [], code: '' };
    });
    await storeFault(services, id, {
      kind: body.kind,
      message: scrub(body.message, code),
      route: await declaredRoute(services, release, body.route),
      browser: deviceName(request.headers['user-agent'] ?? ''),
      stack: frames,
    });
    await count(request, id, { ticket: body.ticket, failed: true });
    return { counted: true };
  });
}
