import { randomUUID } from 'node:crypto';
import { cleanText } from '@workation/shared/rules/text';
import type { Db, Services } from '../platform';
import { signAccessToken } from './access-token';
import { hashSecret, newSecret } from './secrets';

const IDLE_LIMIT_MS = 90 * 86_400_000;
const MAX_USER_AGENT_LENGTH = 300;

export interface NewSession {
  id: string;
  accessToken: string;
  cookie: string;
}

/** A session last seen before this moment has ended. */
export function idleCutoff({ clock }: Services): Date {
  return new Date(clock.now().getTime() - IDLE_LIMIT_MS);
}

export async function startSession(
  services: Services,
  db: Db,
  memberId: number,
  userAgent = '',
): Promise<NewSession> {
  const id = randomUUID();
  const cookie = newSecret();
  const now = services.clock.now();
  await db
    .insertInto('sessions')
    .values({
      id,
      memberId,
      cookieHash: hashSecret(cookie),
      userAgent: cleanText(userAgent.slice(0, MAX_USER_AGENT_LENGTH)),
      createdAt: now,
      lastSeenAt: now,
    })
    .execute();
  return { id, cookie, accessToken: await signAccessToken(services, id) };
}

export async function endSessions(db: Db, memberId: number, exceptId?: string): Promise<void> {
  const all = db.deleteFrom('sessions').where('memberId', '=', memberId);
  await (exceptId ? all.where('id', '<>', exceptId) : all).execute();
}

export async function forgetIdleSessions(services: Services): Promise<void> {
  await services.db.deleteFrom('sessions').where('lastSeenAt', '<', idleCutoff(services)).execute();
}
