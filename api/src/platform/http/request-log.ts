import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { type FastifyInstance, type FastifyRequest, LogController } from 'fastify';

const USABLE_ID = /^[\w-]{8,64}$/;

export const requestLogging = {
  // The stock lines quote the address, which may hold a pass code, a token or an e-mail.
  logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
  /** A proxy's id is kept, so that its log and ours can be joined. */
  genReqId({ headers }: IncomingMessage): string {
    const given = headers['x-request-id'];
    return typeof given === 'string' && USABLE_ID.test(given) ? given : randomUUID();
  },
};

/** The route's pattern, such as `/api/booking/:id`, which holds nothing that a user sent. */
export function routeOf(request: FastifyRequest): string {
  return request.routeOptions.url ?? 'unknown';
}

export function logRequests(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('X-Request-Id', request.id);
    done();
  });
  app.addHook('onResponse', (request, reply, done) => {
    request.log.info(
      {
        method: request.method,
        route: routeOf(request),
        status: reply.statusCode,
        errorCode: reply.getHeader('Message'),
        ms: Math.round(reply.elapsedTime),
      },
      'request',
    );
    done();
  });
}
