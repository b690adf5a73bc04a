import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { authenticate } from './auth/authenticate';
import { refuseUnreadable, sendError } from './platform/error-handler';
import { acceptBodies } from './platform/http/bodies';
import { drainOnClose } from './platform/http/drain';
import { serveHealth } from './platform/http/health';
import { logRequests, requestLogging } from './platform/http/request-log';
import { secure } from './platform/http/security';
import { LIMITS } from './platform/limits';
import { Refusal } from './platform/refusal';
import { createRouter } from './platform/router';
import type { Services } from './platform/services';

function notFound(): never {
  throw new Refusal('COMMON-0004');
}

/** Builds the server from `services.areas`, without listening. */
export async function buildApp(services: Services): Promise<FastifyInstance> {
  const { settings } = services;
  const app = fastify({
    ...requestLogging,
    loggerInstance: services.log as FastifyBaseLogger,
    trustProxy: settings.TRUST_PROXY.length > 0 && settings.TRUST_PROXY,
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: LIMITS.requestMs,
    return503OnClosing: false,
    frameworkErrors: sendError,
    clientErrorHandler: refuseUnreadable,
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(notFound);
  drainOnClose(app);
  logRequests(app);
  await secure(app, settings);
  await app.register(cookie);
  await acceptBodies(app);
  // Pictures and downloads go out as they are stored, and releases come compressed.
  await app.register(compress, { customTypes: /json|html/, globalDecompression: false });

  serveHealth(app, services);
  // Otherwise the gateway would answer a mistyped call with the page.
  app.get('/api/*', notFound);

  const router = createRouter(app, services, (request, reply) =>
    authenticate(services, request, reply),
  );
  for (const area of services.areas) {
    await area.listen?.(services);
    area.routes?.(router, services);
    await area.plainRoutes?.(app, services);
    if (settings.WORKATION_MODE === 'demo') await area.demo?.routes?.(app, services);
  }
  return app;
}
