import { SHOWN_MEMBER } from '@workation/shared/rules/account';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Caller, type Services, Refusal } from '../platform';
import {
  type AccessToken,
  TOKEN_LIFETIME_SECONDS,
  readAccessToken,
  signAccessToken,
} from './access-token';
import { sessionCookieHash } from './session-cookie';
import { idleCutoff } from './sessions';

function isProof(token: AccessToken | null, hasCookie: boolean): boolean {
  const isFresh = token !== null && token.secondsLeft > 0;
  return token?.isHandover ? isFresh && hasCookie : isFresh || hasCookie;
}

/**
 * A Bearer token names the session, and the cookie outlives it. The cookie alone is enough only
 * for reading, so another site's form cannot act as the member.
 */
export async function authenticate(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Caller> {
  const { db, clock } = services;
  const bearer = request.headers.authorization?.match(/^Bearer\s+(\S+)$/i)?.[1];
  const cookieHash = sessionCookieHash(request);
  if (!bearer && !(cookieHash && request.method === 'GET')) throw new Refusal('AUTH-2002');

  const token = bearer ? readAccessToken(services, bearer) : null;
  if (bearer && !token) throw new Refusal('AUTH-2001');

  const session = await db
    .selectFrom('sessions')
    .innerJoin('members', 'members.id', 'sessions.memberId')
    .select(['members.id', 'role', 'suspendedAt', 'sessions.id as sessionId', 'cookieHash'])
    .where((eb) =>
      token ? eb('sessions.id', '=', token.sessionId) : eb('cookieHash', '=', cookieHash),
    )
    .where('lastSeenAt', '>', idleCutoff(services))
    .where('withdrawnAt', 'is', null)
    .executeTakeFirst();
  if (!session || !isProof(token, session.cookieHash === cookieHash)) {
    throw new Refusal('AUTH-2001');
  }

  const { id, role, sessionId } = session;
  const shown = (request.query as Record<string, unknown>)[SHOWN_MEMBER];
  if (!token && shown !== undefined && shown !== String(id)) throw new Refusal('AUTH-2001');

  if ((token?.secondsLeft ?? 0) < TOKEN_LIFETIME_SECONDS / 2) {
    reply.header('Authorization', `Bearer ${await signAccessToken(services, sessionId)}`);
    await db
      .updateTable('sessions')
      .set({ lastSeenAt: clock.now() })
      .where('id', '=', sessionId)
      .execute();
  }
  return { id, role, sessionId, isSuspended: session.suspendedAt !== null };
}
