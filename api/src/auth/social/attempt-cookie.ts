import type { ProviderId } from '@workation/shared/contracts/auth/social';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Services, seal, unseal } from '../../platform';
import { cookieOptions } from '../session-cookie';

const ATTEMPT_SECONDS = 15 * 60;
const KEY_PURPOSE = 'sign-in-attempt';

/** Ties a callback to the browser that began the login. */
export interface Attempt {
  state: string;
  nonce: string;
  codeVerifier: string;
  next: string;
}

const cookieName = (id: ProviderId): string => `workation_sign_in_${id}`;

export function rememberAttempt(
  services: Services,
  reply: FastifyReply,
  id: ProviderId,
  attempt: Attempt,
): void {
  const sealed = seal(services.keyFor(KEY_PURPOSE), JSON.stringify(attempt));
  reply.setCookie(cookieName(id), sealed, { ...cookieOptions(services), maxAge: ATTEMPT_SECONDS });
}

export function takeAttempt(
  services: Services,
  { request, reply }: { request: FastifyRequest; reply: FastifyReply },
  id: ProviderId,
): Attempt | null {
  const sealed = request.cookies[cookieName(id)];
  if (!sealed) return null;
  reply.clearCookie(cookieName(id), cookieOptions(services));
  try {
    return JSON.parse(unseal(services.keyFor(KEY_PURPOSE), sealed)) as Attempt;
  } catch {
    return null;
  }
}
