import type { FastifyRequest } from 'fastify';
import type { Db, Services, Trx } from '../platform';
import { sessionCookieHash } from './session-cookie';
import { type NewSession, idleCutoff, startSession } from './sessions';

export async function endCookieSession(db: Db, request: FastifyRequest): Promise<void> {
  const cookieHash = sessionCookieHash(request);
  if (cookieHash) await db.deleteFrom('sessions').where('cookieHash', '=', cookieHash).execute();
}

/** A browser has one login. The one that its cookie held ends, or older tabs would keep it alive. */
export async function replaceSession(
  services: Services,
  trx: Trx,
  request: FastifyRequest,
  memberId: number,
): Promise<NewSession> {
  await endCookieSession(trx, request);
  return startSession(services, trx, memberId, request.headers['user-agent']);
}

/** True when the browser's cookie is another member's than the request's token. */
export async function isReplaced(
  services: Services,
  request: FastifyRequest,
  memberId: number,
): Promise<boolean> {
  const cookieHash = sessionCookieHash(request);
  if (!cookieHash || !request.headers.authorization) return false;
  const other = await services.db
    .selectFrom('sessions')
    .select('id')
    .where('cookieHash', '=', cookieHash)
    .where('memberId', '<>', memberId)
    .where('lastSeenAt', '>', idleCutoff(services))
    .executeTakeFirst();
  return other !== undefined;
}
