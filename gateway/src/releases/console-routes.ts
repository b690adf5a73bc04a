import { type Caller, type Router, type Services, audit } from '@workation/api/platform';
import type { Actor } from './history';
import { readOverview } from './overview';
import { createPreviewLink } from './preview';
import { promote, rollBack, setCanary } from './rollout';
import { releaseLabel } from './stored-release';

/** The history outlives an account, so it holds the operator's number and not their name. */
const operator = ({ id }: Caller): Actor => ({ memberId: id, label: `운영자 #${id}` });

/** What `/console/releases` calls. */
export function consoleRoutes(router: Router, services: Services): void {
  router.handle('GET /api/console/releases', () => readOverview(services.db));

  router.handle('POST /api/console/releases/{name}/promote', ({ caller, params, body }) =>
    promote(services, operator(caller), { ...params, ...body }),
  );

  router.handle('POST /api/console/releases/{name}/canary', ({ caller, params, body }) =>
    setCanary(services, operator(caller), { ...params, ...body }),
  );

  router.handle('POST /api/console/releases/{name}/rollback', ({ caller, params, body }) =>
    rollBack(services, operator(caller), { ...params, ...body }),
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
