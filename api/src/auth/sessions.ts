import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { Db } from '../platform/database';
import type { Services } from '../platform/services';
import { signAccessToken } from './access-token';

export const SESSION_COOKIE = 'workation_session';
export const SESSION_IDLE_DAYS = 90;

export interface NewSession {
  id: string;
  accessToken: string;
  cookie: string;
}

export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export async function startSession(
  services: Services,
  db: Db,
  memberId: number,
  userAgent: string,
): Promise<NewSession> {
  const id = randomUUID();
  const cookie = randomBytes(32).toString('base64url');
  const now = services.clock.now();
  await db
    .insertInto('sessions')
    .values({
      id,
      memberId,
      cookieHash: hashSecret(cookie),
      userAgent,
      createdAt: now,
      lastSeenAt: now,
    })
    .execute();
  return { id, cookie, accessToken: await signAccessToken(services, id) };
}
