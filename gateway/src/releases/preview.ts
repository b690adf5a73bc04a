import type { Services } from '@workation/api/platform';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { SignJWT, jwtVerify } from 'jose';
import { cookieOptions } from './cookie-options';
import { registryOf } from './registry';
import {
  type ReleaseId,
  type StoredRelease,
  findRelease,
  markUsed,
  requireRelease,
} from './stored-release';

const COOKIE_PREFIX = 'workation_preview_';
const KEY_PURPOSE = 'release-preview';
const HOUR_MS = 3_600_000;
const LINK_UNUSABLE = '미리보기 링크가 만료되었거나 올바르지 않습니다. 새 링크를 요청해 주세요.';

interface Claims extends ReleaseId {
  path: string;
  exp: number;
}

function firstPage({ manifest }: StoredRelease): string {
  return manifest.routes.find(({ path }) => !/[:*]|^\/console/.test(path))?.path ?? '/';
}

export async function createPreviewLink(
  { db, clock, settings, keyFor }: Services,
  { name, version, path, hours }: ReleaseId & { path?: string; hours: number },
): Promise<{ url: string; expiresAt: string }> {
  const release = await requireRelease(db, { name, version });
  const expiresAt = new Date(clock.now().getTime() + hours * HOUR_MS);
  await markUsed(db, name, [version], expiresAt);
  const token = await new SignJWT({ name, version, path: path ?? firstPage(release) })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(expiresAt)
    .sign(keyFor(KEY_PURPOSE));
  const url = `${settings.PUBLIC_URL}/releases/preview?token=${token}`;
  return { url, expiresAt: expiresAt.toISOString() };
}

function readClaims({ clock, keyFor }: Services, token: string): Promise<Claims | null> {
  const options = { algorithms: ['HS256'], currentDate: clock.now() };
  return jwtVerify<Claims>(token, keyFor(KEY_PURPOSE), options).then(
    ({ payload }) => payload,
    () => null,
  );
}

function previewCookies(request: FastifyRequest): [name: string, token?: string][] {
  return Object.entries(request.cookies).filter(([name]) => name.startsWith(COOKIE_PREFIX));
}

/** The versions that this browser has chosen, by name. One that cannot be had is left out. */
export async function readPreviews(
  services: Services,
  request: FastifyRequest,
): Promise<Map<string, StoredRelease>> {
  const previews = new Map<string, StoredRelease>();
  for (const [, token = ''] of previewCookies(request)) {
    const claims = await readClaims(services, token);
    const release =
      claims &&
      (await registryOf(services)
        .release(claims)
        .catch(() => null));
    if (release) previews.set(release.name, release);
  }
  return previews;
}

/** Each name has its own cookie, so that several links add up to one combination. */
export function previewRoutes(app: FastifyInstance, services: Services): void {
  app.get<{ Querystring: { token?: unknown } }>('/releases/preview', async (request, reply) => {
    const token = String(request.query.token);
    const claims = await readClaims(services, token);
    reply.header('Cache-Control', 'no-store');
    if (!claims || !(await findRelease(services.db, claims))) {
      return reply.code(400).type('text/plain; charset=utf-8').send(LINK_UNUSABLE);
    }
    const secondsLeft = Math.ceil(claims.exp - services.clock.now().getTime() / 1000);
    const { pathname, search, hash } = new URL(claims.path, services.settings.PUBLIC_URL);
    return reply
      .setCookie(COOKIE_PREFIX + claims.name, token, cookieOptions(services, secondsLeft))
      .redirect(pathname.replace(/^\/+/, '/') + search + hash);
  });

  app.get('/releases/preview/end', (request, reply) => {
    for (const [name] of previewCookies(request)) {
      if (/^[\w-]+$/.test(name)) reply.clearCookie(name, cookieOptions(services, 0));
    }
    return reply.header('Cache-Control', 'no-store').redirect('/');
  });
}
