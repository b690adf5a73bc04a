import type { CookieSerializeOptions } from '@fastify/cookie';
import type { Services } from '@workation/api/platform';

export function cookieOptions({ settings }: Services, maxAge: number): CookieSerializeOptions {
  const secure = settings.PUBLIC_URL.startsWith('https:');
  return { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge };
}
