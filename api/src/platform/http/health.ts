import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { Refusal } from '../refusal';
import type { Services } from '../services';

const PROBE_TIMEOUT_MS = 5000;
const QUIET = { logLevel: 'warn' } as const;

/** The server listens only once it has started, so both can answer from the first connection. */
export function serveHealth(app: FastifyInstance, { db, jobs }: Services): void {
  app.get('/livez', QUIET, async (_, reply) =>
    reply.header('Cache-Control', 'no-store').send({ status: 'alive' }),
  );

  app.get('/healthz', QUIET, async (_, reply) => {
    const stalled = jobs.loops().flatMap(({ name, isStalled }) => (isStalled ? [name] : []));
    if (stalled.length > 0) throw new Refusal('COMMON-0007', undefined, { stalled });

    const probe = sql`select 1`.execute(db).then(() => true);
    if (!(await Promise.race([probe, sleep(PROBE_TIMEOUT_MS, false, { ref: false })]))) {
      throw new Refusal('COMMON-0007');
    }
    return reply.header('Cache-Control', 'no-store').send({ status: 'ready' });
  });
}
