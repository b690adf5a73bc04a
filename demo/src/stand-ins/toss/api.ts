import { STAND_IN_SECRET_KEY } from '@workation/api/payments';
import type { Services } from '@workation/api/platform';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Entry } from './books';
import {
  type Outcome,
  cancel,
  cancelInConsole,
  confirm,
  expireSession,
  lookUp,
  tossError,
} from './provider';

const AUTHORIZATION = `Basic ${btoa(`${STAND_IN_SECRET_KEY}:`)}`;

const fields = z.record(z.string(), z.unknown()).catch({});
const identifier = z
  .string()
  .regex(/^[\w-]+$/)
  .catch('');

type Operation = (entry: Entry, body: Record<string, unknown>, now: Date) => Outcome;

/** Runs one operation under the payment's lock. A repeated key replays its first answer. */
function perform(
  { db, clock }: Services,
  request: FastifyRequest,
  operation: Operation,
): Promise<Outcome> {
  const body = fields.parse(request.body);
  const { orderId, paymentKey = body.paymentKey } = fields.parse({ ...(request.params as object) });
  const key = request.headers['idempotency-key'];
  const replayKey = key && `${request.url} ${String(key)}`;

  return db.transaction().execute(async (trx) => {
    const row = await trx
      .selectFrom('tossStandIn')
      .selectAll()
      .where(orderId ? 'orderId' : 'paymentKey', '=', identifier.parse(orderId ?? paymentKey))
      .forUpdate()
      .executeTakeFirst();
    if (!row) return tossError(404, 'NOT_FOUND_PAYMENT', '존재하지 않는 결제 정보입니다.');
    const entry = row.state;
    const replay = replayKey && entry.answered[replayKey];
    if (replay) return replay;

    expireSession(entry, clock.now());
    const outcome = operation(entry, body, clock.now());
    if (replayKey && outcome !== 'hang') {
      entry.answered[replayKey] = { status: outcome.status, body: outcome.body };
    }
    await trx
      .updateTable('tossStandIn')
      .set({ state: JSON.stringify(entry) })
      .where('orderId', '=', row.orderId)
      .execute();
    return outcome;
  });
}

function deliver(reply: FastifyReply, outcome: Outcome): FastifyReply {
  if (outcome === 'hang') return reply.hijack();
  if (!outcome.isDropped) return reply.code(outcome.status).send(outcome.body);
  reply.hijack().raw.destroy();
  return reply;
}

/** The server API of Toss Payments, as far as this site uses it. */
export function standInApi(app: FastifyInstance, services: Services): void {
  const serve = (operation: Operation) => async (request: FastifyRequest, reply: FastifyReply) =>
    deliver(
      reply,
      request.headers.authorization === AUTHORIZATION
        ? await perform(services, request, operation)
        : tossError(401, 'UNAUTHORIZED_KEY', '인증되지 않은 시크릿 키입니다.'),
    );

  app.post('/v1/payments/confirm', serve(confirm));
  app.post('/v1/payments/:paymentKey/cancel', serve(cancel));
  app.get('/v1/payments/:paymentKey', serve(lookUp));
  app.get('/v1/payments/orders/:orderId', serve(lookUp));

  // No part of Toss's API: it plays a cancellation in the console, with the webhook that follows.
  app.post('/console/:orderId/cancel', async (request, reply) => {
    const outcome = await perform(services, request, cancelInConsole);
    if (outcome !== 'hang' && outcome.status === 200) {
      const createdAt = services.clock.now().toISOString();
      const payload = { eventType: 'PAYMENT_STATUS_CHANGED', createdAt, data: outcome.body };
      await app.inject({ method: 'POST', url: '/api/payments/toss/webhook', payload });
    }
    return deliver(reply, outcome);
  });
}
