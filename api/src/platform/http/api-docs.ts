import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { openApiDocument } from '../openapi';

const DOCS_PATH = '/api/docs';

/** A browser gets a page to explore, and any other client the document itself. */
export async function serveApiDocs(app: FastifyInstance): Promise<void> {
  const document = openApiDocument() as StaticDocumentSpec['document'];
  await app.register(swagger, { mode: 'static', specification: { document } });
  await app.register(swaggerUi, {
    routePrefix: DOCS_PATH,
    theme: { title: 'Workation API' },
    uiConfig: { layout: 'BaseLayout', docExpansion: 'none', filter: true },
    uiHooks: {
      onRequest(request, reply, next) {
        if (request.routeOptions.url?.replace(/\/$/, '') !== DOCS_PATH) return next();
        reply.header('Vary', 'Accept');
        if (request.headers.accept?.includes('text/html')) return next();
        void reply.send(document);
      },
    },
  });
}
