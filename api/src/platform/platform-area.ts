import type { Area } from './area';
import { serveApiDocs } from './http/api-docs';
import { deliverQueuedMail } from './mail';
import platform from './migrations/0001-platform';
import { forgetOldRateLimits } from './rate-limit';
import { describeSite } from './site';

export const platformArea: Area = {
  name: 'platform',
  migrations: { '0001-platform': platform },
  routes(router, services) {
    router.handle('GET /api/site', async () => describeSite(services));
  },
  plainRoutes: serveApiDocs,
  listen: deliverQueuedMail,
  sweeps: { forgetOldRateLimits },
};
