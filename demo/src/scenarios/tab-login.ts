import { SESSION_COOKIE } from '@workation/api/auth';
import { NO_LOGIN, TAB_LOGIN, TAKE_COOKIE } from '@workation/shared/release/bench';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** A download or a picture can carry the login only in its address. */
function tabLoginOf({ headers, query }: FastifyRequest): string | undefined {
  const login = headers[TAB_LOGIN] ?? (query as Record<string, unknown> | undefined)?.[TAB_LOGIN];
  return typeof login === 'string' ? login : undefined;
}

/**
 * Gives each bench tab a login of its own. For its calls a header takes the session cookie's place,
 * in both directions, so the API behaves exactly as it does for a browser with that cookie.
 */
export function allowTabLogins(app: FastifyInstance): void {
  app.addHook('preHandler', async (request) => {
    const login = tabLoginOf(request);
    if (login === undefined || login === TAKE_COOKIE) return;
    request.cookies[SESSION_COOKIE] = login === NO_LOGIN ? undefined : login;
  });

  app.addHook('onSend', async (request, reply) => {
    const login = tabLoginOf(request);
    if (login === undefined) return;
    const cookies = [reply.getHeader('set-cookie') ?? []].flat().map(String);
    const isSession = (line: string): boolean => line.startsWith(`${SESSION_COOKIE}=`);
    const set = cookies.find(isSession);
    const others = cookies.filter((line) => !isSession(line));
    reply.removeHeader('set-cookie');
    if (others.length > 0) reply.header('set-cookie', others);
    if (!set && login !== TAKE_COOKIE) return;
    const held = set ? app.parseCookie(set) : request.cookies;
    reply.header(TAB_LOGIN, held?.[SESSION_COOKIE] || NO_LOGIN);
  });
}
