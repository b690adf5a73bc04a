import { createSecretKey } from 'node:crypto';
import { SignJWT, compactVerify } from 'jose';
import type { Services } from '../platform/services';

export const TOKEN_LIFETIME_SECONDS = 30 * 60;

export interface AccessToken {
  sessionId: string;
  /** Negative once the token has expired. */
  secondsLeft: number;
}

const keyOf = (services: Services) => createSecretKey(services.keyFor('access-token'));
const nowSeconds = ({ clock }: Services): number => Math.floor(clock.now().getTime() / 1000);

export function signAccessToken(services: Services, sessionId: string): Promise<string> {
  return new SignJWT({ sid: sessionId })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(nowSeconds(services) + TOKEN_LIFETIME_SECONDS)
    .sign(keyOf(services));
}

/** Null unless this server signed it. An expired token is still read, as a cookie can renew it. */
export async function readAccessToken(
  services: Services,
  token: string,
): Promise<AccessToken | null> {
  const verified = await compactVerify(token, keyOf(services), { algorithms: ['HS256'] }).catch(
    () => null,
  );
  if (!verified) return null;
  const claims = JSON.parse(Buffer.from(verified.payload).toString()) as {
    sid: string;
    exp: number;
  };
  return { sessionId: claims.sid, secondsLeft: claims.exp - nowSeconds(services) };
}
