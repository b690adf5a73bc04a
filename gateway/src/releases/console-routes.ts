import { type Router, type Services, audit } from '@workation/api/platform';
import { nameOperators, operator } from './operators';
import { readOverview } from './overview';
import { createPreviewLink } from './preview';
import { promote, retire, rollBack, setCanary } from './rollout';
import { releaseLabel } from './stored-release';

/** What `/console/releases` calls. */
export function consoleRoutes(router: Router, services: Services): void {
  router.handle('GET /api/console/releases', async () => {
    const overview = await readOverview(services.db);
    return { ...overview, history: await nameOperators(services.db, overview.history) };
  });

  router.handle('POST /api/console/releases/{name}/promote', ({ caller, params, body, once }) =>
    promote(services, { actor: operator(caller), once }, { ...params, ...body }),
  );

  router.handle('POST /api/console/releases/{name}/canary', ({ caller, params, body, once }) =>
    setCanary(services, { actor: operator(caller), once }, { ...params, ...body }),
  );

  router.handle('POST /api/console/releases/{name}/rollback', ({ caller, params, body, once }) =>
    rollBack(services, { actor: operator(caller), once }, { ...params, ...body }),
  );

  router.handle('POST /api/console/releases/{name}/retire', ({ caller, params, body, once }) =>
    retire(services, { actor: operator(caller), once }, { ...params, ...body }),
  );

  router.handle('POST /api/console/releases/{name}/preview', async ({ caller, params, body }) => {
    const request = { ...params, ...body };
    const link = await createPreviewLink(services, request);
    const entry = {
      actorId: caller.id,
      action: '미리보기 링크 발급',
      target: releaseLabel(request),
    };
    await audit(services, services.db, entry);
    return link;
  });
}
