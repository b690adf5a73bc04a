import type { Area } from './area-type';
import { serveApiDocs } from './http/api-docs';
import { deliverQueuedMail } from './mail';
import platform from './migrations/0001-platform';
import requestKeys from './migrations/0002-request-keys';
import demo from './migrations/0010-demo';
import demoMessages from './migrations/0011-demo-messages';
import { forgetOldRateLimits } from './rate-limit';
import { describeSite } from './site';

export const platformArea: Area = {
  name: 'platform',
  migrations: {
    '0001-platform': platform,
    '0002-request-keys': requestKeys,
    '0010-demo': demo,
    '0011-demo-messages': demoMessages,
  },
  routes(router, services) {
    router.handle('GET /api/site', async () => describeSite(services));
  },
  plainRoutes: serveApiDocs,
  listen: deliverQueuedMail,
  sweeps: { forgetOldRateLimits },
};
