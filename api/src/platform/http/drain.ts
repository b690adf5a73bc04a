import type { FastifyInstance } from 'fastify';

const CHECK_INTERVAL_MS = 50;

/**
 * Makes `app.close()` finish as soon as the last reply has left. By itself it would also wait for
 * connections that were busy when it began, and for those that browsers open in advance.
 */
export function drainOnClose(app: FastifyInstance): void {
  let unanswered = 0;
  app.server.on('request', (_, response) => {
    unanswered++;
    response.once('close', () => unanswered--);
  });

  app.addHook('preClose', async () => {
    const timer = setInterval(() => {
      if (unanswered === 0) app.server.closeAllConnections();
    }, CHECK_INTERVAL_MS).unref();
    app.server.once('close', () => clearInterval(timer));
  });
}
