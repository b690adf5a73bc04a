import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import type { Settings } from '../settings/settings';

const PREFLIGHT_CACHE_SECONDS = 7200;

/** For every reply but the site's page, which the gateway gives a policy of its own. */
const CONTENT_POLICY = {
  'default-src': ["'self'"],
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'frame-ancestors': ["'none'"],
};

export async function secure(app: FastifyInstance, settings: Settings): Promise<void> {
  // Built once: Fastify's plugin would build it again for each request.
  const setHeaders = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: settings.PUBLIC_URL.startsWith('https:') && {
      includeSubDomains: false,
    },
    xFrameOptions: { action: 'deny' },
    // Card issuers open windows that report back to the page.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    // Link previews and pages on another origin show our photos.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    // Map services identify a site by its origin. Paths, which may hold a pass code, stay here.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
  });
  app.addHook('onRequest', (request, reply, done) =>
    setHeaders(request.raw, reply.raw, () => done()),
  );

  const origins = [...settings.CORS_ORIGINS, ...(settings.API_ORIGIN ? [settings.PUBLIC_URL] : [])];
  if (origins.length === 0) return;
  await app.register(cors, {
    origin: origins,
    credentials: true,
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: [
      'Authorization',
      'Message',
      'Content-Disposition',
      'Retry-After',
      'X-Request-Id',
    ],
    strictPreflight: false,
    maxAge: PREFLIGHT_CACHE_SECONDS,
  });
}
