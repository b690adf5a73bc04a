import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../platform';
import { hashSecret } from './secrets';

export const SESSION_COOKIE = 'workation_session';
/** The longest that browsers allow. The server decides when a session has really ended. */
const COOKIE_SECONDS = 400 * 86_400;

export function cookieOptions({ settings }: Services): CookieSerializeOptions {
  const secure = settings.PUBLIC_URL.startsWith('https:');
  return { path: '/', httpOnly: true, sameSite: 'lax', secure };
}

export function setSessionCookie(services: Services, reply: FastifyReply, cookie: string): void {
  reply.setCookie(SESSION_COOKIE, cookie, { ...cookieOptions(services), maxAge: COOKIE_SECONDS });
}

export function clearSessionCookie(services: Services, reply: FastifyReply): void {
  reply.clearCookie(SESSION_COOKIE, cookieOptions(services));
  reply.removeHeader('Authorization');
}

export function sessionCookieHash(request: FastifyRequest): string | null {
  const cookie = request.cookies[SESSION_COOKIE];
  return cookie ? hashSecret(cookie) : null;
}
