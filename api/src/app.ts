import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { authenticate } from './auth/authenticate';
import { sendError } from './platform/error-handler';
import { serveHealth } from './platform/http/health';
import { Refusal } from './platform/refusal';
import { createRouter } from './platform/router';
import type { Services } from './platform/services';

/** Clients label bodiless requests as JSON, which the stock parser refuses. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body as string, done),
  );
}

/** Builds the server from `services.areas`, without listening. */
export async function buildApp(services: Services): Promise<FastifyInstance> {
  const app = fastify({ loggerInstance: services.log as FastifyBaseLogger });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new Refusal('COMMON-0004');
  });
  acceptEmptyJson(app);
  await app.register(cookie);
  await app.register(formbody);
  await app.register(multipart, { throwFileSizeLimit: false });

  serveHealth(app, services);

  const router = createRouter(app, services, (request, reply) =>
    authenticate(services, request, reply),
  );
  for (const area of services.areas) {
    await area.listen?.(services);
    area.routes?.(router, services);
    await area.plainRoutes?.(app, services);
    if (services.settings.WORKATION_MODE === 'demo') await area.demo?.routes?.(app, services);
  }
  return app;
}
