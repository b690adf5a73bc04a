import type { FastifyReply, FastifyRequest } from 'fastify';
import { precompiled } from '../platform/precompiled';
import { Refusal } from '../platform/refusal';
import type { Caller } from '../platform/router';
import type { Services } from '../platform/services';
import {
  type AccessToken,
  TOKEN_LIFETIME_SECONDS,
  readAccessToken,
  signAccessToken,
} from './access-token';
import { sessionCookieHash } from './session-cookie';
import { idleCutoff } from './sessions';

const liveSessionBy = (column: 'sessions.id' | 'cookieHash') =>
  precompiled((db, { value, cutoff }: { value: string | null; cutoff: Date }) =>
    db
      .selectFrom('sessions')
      .innerJoin('members', 'members.id', 'sessions.memberId')
      .select(['members.id', 'role', 'sessions.id as sessionId', 'cookieHash'])
      .where(column, '=', value)
      .where('lastSeenAt', '>', cutoff)
      .where('withdrawnAt', 'is', null),
  );
const sessionById = liveSessionBy('sessions.id');
const sessionByCookie = liveSessionBy('cookieHash');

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

  const [session] = await (token
    ? sessionById(db, { value: token.sessionId, cutoff: idleCutoff(services) })
    : sessionByCookie(db, { value: cookieHash, cutoff: idleCutoff(services) }));
  if (!session || !isProof(token, session.cookieHash === cookieHash)) {
    throw new Refusal('AUTH-2001');
  }

  const { id, role, sessionId } = session;
  if ((token?.secondsLeft ?? 0) < TOKEN_LIFETIME_SECONDS / 2) {
    reply.header('Authorization', `Bearer ${await signAccessToken(services, sessionId)}`);
    await db
      .updateTable('sessions')
      .set({ lastSeenAt: clock.now() })
      .where('id', '=', sessionId)
      .execute();
  }
  return { id, role, sessionId };
}
