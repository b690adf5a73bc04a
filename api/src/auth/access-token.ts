import { createSecretKey } from 'node:crypto';
import { SignJWT, compactVerify } from 'jose';
import type { Services } from '../platform/services';

export const TOKEN_LIFETIME_SECONDS = 30 * 60;
const HANDOVER_LIFETIME_SECONDS = 60;

export interface AccessToken {
  sessionId: string;
  /** Negative once the token has expired. */
  secondsLeft: number;
  isHandover: boolean;
}

interface Claims {
  sid: string;
  handover?: true;
}

const keyOf = (services: Services) => createSecretKey(services.keyFor('access-token'));
const nowSeconds = ({ clock }: Services): number => Math.floor(clock.now().getTime() / 1000);

function sign(services: Services, claims: Claims, lifetimeSeconds: number): Promise<string> {
  return new SignJWT({ ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(nowSeconds(services) + lifetimeSeconds)
    .sign(keyOf(services));
}

export function signAccessToken(services: Services, sessionId: string): Promise<string> {
  return sign(services, { sid: sessionId }, TOKEN_LIFETIME_SECONDS);
}

/** For the address that ends a social login. Addresses leak, so it is useless without the cookie. */
export function signHandoverToken(services: Services, sessionId: string): Promise<string> {
  return sign(services, { sid: sessionId, handover: true }, HANDOVER_LIFETIME_SECONDS);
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
  const claims = JSON.parse(Buffer.from(verified.payload).toString()) as Claims & { exp: number };
  return {
    sessionId: claims.sid,
    secondsLeft: claims.exp - nowSeconds(services),
    isHandover: claims.handover === true,
  };
}
