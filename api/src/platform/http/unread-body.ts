import { once } from 'node:events';
import type { FastifyReply, FastifyRequest } from 'fastify';

const DISCARD_LIMIT_MS = 60_000;
const CLOSING_WAIT_MS = 2000;

/**
 * Lets a refusal reach a client that is still sending. Most clients read nothing until they have
 * sent everything, and closing the connection under them loses the reply.
 */
export async function discardUnreadBody(
  { raw: body }: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  if (body.destroyed || body.readableEnded) return;
  reply.removeHeader('Connection');
  body.unpipe().resume();
  if (body.complete) return;

  const giveUp = setTimeout(() => body.destroy(), DISCARD_LIMIT_MS).unref();
  body.once('close', () => clearTimeout(giveUp));
  if (reply.raw.shouldKeepAlive) return;
  // This client asked for the connection to close with the reply, so the reply waits a moment.
  await once(body, 'end', { signal: AbortSignal.timeout(CLOSING_WAIT_MS) }).catch(() => undefined);
}
