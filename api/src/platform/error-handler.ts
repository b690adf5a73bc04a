import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from './refusal';

function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const status = (error as { statusCode?: number } | null)?.statusCode ?? 500;
  if (status === 413) return new Refusal('COMMON-0006');
  return new Refusal(status < 500 ? 'COMMON-0008' : 'COMMON-0001');
}

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message, details } = toRefusal(error);
  if (status >= 500) request.log.error({ err: error }, 'request failed');
  void reply
    .code(status)
    .header('Message', code)
    .header('Cache-Control', 'no-store')
    .type('application/json')
    .send({ errorCode: code, message, details });
}
