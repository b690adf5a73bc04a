import { createHmac, timingSafeEqual } from 'node:crypto';
import { SignJWT } from 'jose';
import type { Services } from '../platform';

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

const keyOf = (services: Services): Buffer => services.keyFor('access-token');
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

/**
 * Null unless this server signed it. An expired token is still read, as a cookie can renew it.
 * Every call comes through here, and jose would send each to another thread; the token's own
 * header is never consulted.
 */
export function readAccessToken(services: Services, token: string): AccessToken | null {
  const [header, payload = ''] = token.split('.');
  const signed = `${header}.${payload}`;
  const signature = createHmac('sha256', keyOf(services)).update(signed).digest('base64url');
  const [given, genuine] = [Buffer.from(token), Buffer.from(`${signed}.${signature}`)];
  if (given.length !== genuine.length || !timingSafeEqual(given, genuine)) return null;

  const claims = JSON.parse(Buffer.from(payload, 'base64url').toString()) as Claims & {
    exp: number;
  };
  return {
    sessionId: claims.sid,
    secondsLeft: claims.exp - nowSeconds(services),
    isHandover: claims.handover === true,
  };
}
