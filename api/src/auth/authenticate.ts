import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../platform/refusal';
import type { Caller } from '../platform/router';
import type { Services } from '../platform/services';
import { TOKEN_LIFETIME_SECONDS, readAccessToken, signAccessToken } from './access-token';
import { SESSION_COOKIE, SESSION_IDLE_DAYS, hashSecret } from './sessions';

const IDLE_LIMIT_MS = SESSION_IDLE_DAYS * 86_400_000;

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
  const cookie = request.cookies[SESSION_COOKIE];
  const cookieHash = cookie ? hashSecret(cookie) : '';
  if (!bearer && !(cookie && request.method === 'GET')) throw new Refusal('AUTH-2002');

  const token = bearer ? await readAccessToken(services, bearer) : null;
  if (bearer && !token) throw new Refusal('AUTH-2001');

  const session = await db
    .selectFrom('sessions')
    .innerJoin('members', 'members.id', 'sessions.memberId')
    .select(['members.id', 'role', 'sessions.id as sessionId', 'cookieHash'])
    .where(token ? 'sessions.id' : 'cookieHash', '=', token ? token.sessionId : cookieHash)
    .where('lastSeenAt', '>', new Date(clock.now().getTime() - IDLE_LIMIT_MS))
    .executeTakeFirst();
  const secondsLeft = token?.secondsLeft ?? 0;
  if (!session || (secondsLeft <= 0 && session.cookieHash !== cookieHash)) {
    throw new Refusal('AUTH-2001');
  }

  const { id, role, sessionId } = session;
  if (secondsLeft < TOKEN_LIFETIME_SECONDS / 2) {
    reply.header('Authorization', `Bearer ${await signAccessToken(services, sessionId)}`);
    await db
      .updateTable('sessions')
      .set({ lastSeenAt: clock.now() })
      .where('id', '=', sessionId)
      .execute();
  }
  return { id, role, sessionId };
}
