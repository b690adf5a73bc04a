import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { openApiDocument } from '../openapi';

type Document = StaticDocumentSpec['document'];

const DOCS_PATH = '/api/docs';

/** A browser gets a page to explore, and any other client the document itself. */
export async function serveApiDocs(app: FastifyInstance): Promise<void> {
  // Writing it takes most of a second, so that waits for its first reader.
  const transformObject = (): Document => openApiDocument() as Document;
  await app.register(swagger, { openapi: {}, transformObject });
  await app.register(swaggerUi, {
    routePrefix: DOCS_PATH,
    theme: { title: 'Workation API' },
    uiConfig: { layout: 'BaseLayout', docExpansion: 'none', filter: true },
    uiHooks: {
      onRequest(request, reply, next) {
        if (request.routeOptions.url?.replace(/\/$/, '') !== DOCS_PATH) return next();
        reply.header('Vary', 'Accept');
        if (request.headers.accept?.includes('text/html')) return next();
        void reply.send(app.swagger());
      },
    },
  });
}
