import { createHash, randomUUID } from 'node:crypto';
import type { Services } from '@workation/api/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { cookieOptions } from './cookie-options';
import { type ReleaseId, releaseLabel } from './stored-release';

const VISITOR_COOKIE = 'workation_visitor';
const VISITOR_SECONDS = 90 * 86_400;

export function visitorOf(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): string {
  const known = request.cookies[VISITOR_COOKIE];
  if (known) return known;
  const visitor = randomUUID();
  reply.setCookie(VISITOR_COOKIE, visitor, cookieOptions(services, VISITOR_SECONDS));
  return visitor;
}

/**
 * A visitor's place in the queue depends on the release and not on the percent, so raising the
 * percent moves nobody back, and each canary meets different visitors first.
 */
export function isInShare(visitor: string, canary: ReleaseId, percent: number): boolean {
  const digest = createHash('sha256')
    .update(`${releaseLabel(canary)} ${visitor}`)
    .digest();
  return digest.readUInt32BE() % 100 < percent;
}
