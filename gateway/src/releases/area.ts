import type { Area, Services } from '@workation/api/platform';
import { consoleRoutes } from './console-routes';
import { fileRoutes } from './file-routes';
import { releaseGauges } from './health/gauges';
import { reportRoutes } from './health/report-routes';
import releases from './migrations/0800-releases';
import health from './migrations/0801-release-health';
import { previewRoutes } from './preview';
import { registryOf } from './registry';
import { tokenRoutes } from './token-routes';

/** A process that serves no page for a while still has a recent lineup when an outage begins. */
async function rememberLineup(services: Services): Promise<void> {
  await registryOf(services).lineup();
}

export const releasesArea: Area = {
  name: 'releases',
  migrations: { '0800-releases': releases, '0801-release-health': health },
  gauges: releaseGauges,
  listen: rememberLineup,
  sweeps: { rememberLineup },
  routes(router, services) {
    reportRoutes(router, services);
    consoleRoutes(router, services);
    tokenRoutes(router, services);
  },
  plainRoutes(app, services) {
    // An archive stays unread until its handler has checked the token.
    app.addContentTypeParser('application/gzip', (_request, _body, done) => done(null));
    fileRoutes(app, services);
    previewRoutes(app, services);
  },
};
