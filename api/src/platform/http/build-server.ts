import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { refuseUnreadable, sendError } from '../error-handler';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { type Authenticate, createRouter } from '../router';
import type { Services } from '../services';
import { acceptBodies } from './bodies';
import { drainOnClose } from './drain';
import { serveHealth } from './health';
import { logRequests, requestLogging } from './request-log';
import { secure } from './security';

function notFound(): never {
  throw new Refusal('COMMON-0004');
}

/** Builds the server from `services.areas`, without listening. */
export async function buildServer(
  services: Services,
  authenticate: Authenticate,
): Promise<FastifyInstance> {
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

  const router = createRouter(app, services, authenticate);
  for (const area of services.areas) {
    await area.listen?.(services);
    area.routes?.(router, services);
    await area.plainRoutes?.(app, services);
  }
  return app;
}
