import type { Area } from '@workation/api/platform/area';
import type { Services } from '@workation/api/platform/services';
import { errorReportRoutes } from './error-reports';
import { fileRoutes } from './file-routes';
import releases from './migrations/0800-releases';
import { previewRoutes } from './preview';
import { registryOf } from './registry';

/** A process that serves no page for a while still has a recent lineup when an outage begins. */
async function rememberLineup(services: Services): Promise<void> {
  await registryOf(services).lineup();
}

export const releasesArea: Area = {
  name: 'releases',
  migrations: { '0800-releases': releases },
  listen: rememberLineup,
  sweeps: { rememberLineup },
  routes(router, services) {
    errorReportRoutes(router, services);
  },
  plainRoutes(app, services) {
    fileRoutes(app, services);
    previewRoutes(app, services);
  },
};
