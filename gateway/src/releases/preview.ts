import { type Services, Refusal } from '@workation/api/platform';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { SignJWT, jwtVerify } from 'jose';
import { cookieOptions } from './cookie-options';
import { refusal } from './refuse';
import { registryOf } from './registry';
import {
  type ReleaseId,
  type StoredRelease,
  SHELL,
  findRelease,
  markUsed,
  requireRelease,
} from './stored-release';

const COOKIE_PREFIX = 'workation_preview_';
const KEY_PURPOSE = 'release-preview';
const HOUR_MS = 3_600_000;
const LINK_UNUSABLE = '미리보기 링크가 만료되었거나 올바르지 않습니다. 새 링크를 요청해 주세요.';

/** A link shows a published version, or else what a development server at `origin` serves. */
interface Choice extends ReleaseId {
  origin?: string;
  path: string;
}

type Claims = Choice & { exp: number };
type Link = { url: string; expiresAt: string };

export interface Previews {
  releases: Map<string, StoredRelease>;
  /** Origins, by name. */
  locals: Record<string, string>;
}

function firstPage({ manifest }: StoredRelease): string {
  return manifest.routes.find(({ path }) => !/[:*]|^\/console/.test(path))?.path ?? '/';
}

async function signLink(
  { clock, settings, keyFor }: Services,
  choice: Choice,
  hours: number,
): Promise<Link> {
  const expiresAt = new Date(clock.now().getTime() + hours * HOUR_MS);
  const token = await new SignJWT({ ...choice })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(expiresAt)
    .sign(keyFor(KEY_PURPOSE));
  const url = `${settings.PUBLIC_URL}/releases/preview?token=${token}`;
  return { url, expiresAt: expiresAt.toISOString() };
}

export async function createPreviewLink(
  services: Services,
  { name, version, path, hours }: ReleaseId & { path?: string; hours: number },
): Promise<Link> {
  const release = await requireRelease(services.db, { name, version });
  const link = await signLink(services, { name, version, path: path ?? firstPage(release) }, hours);
  await markUsed(services.db, name, [version], new Date(link.expiresAt));
  return link;
}

const isDemo = ({ settings }: Services): boolean => settings.WORKATION_MODE === 'demo';

/** The server never asks the origin for anything: only the browser that opens the link does. */
export function createLocalLink(
  services: Services,
  {
    name,
    origin,
    path = '/',
    hours,
  }: { name: string; origin: string; path?: string; hours: number },
): Promise<Link> {
  if (!isDemo(services)) throw new Refusal('RELEASE-0013');
  if (name === SHELL) {
    const english = 'Only a remote can run inside another site: use "npm run dev -- shell".';
    throw refusal('RELEASE-0013', '셸은 다른 사이트 안에서 실행할 수 없습니다.', english);
  }
  return signLink(services, { name, version: '', origin, path }, hours);
}

function readClaims(services: Services, token: string): Promise<Claims | null> {
  const { clock, keyFor } = services;
  const options = { algorithms: ['HS256'], currentDate: clock.now() };
  return jwtVerify<Claims>(token, keyFor(KEY_PURPOSE), options).then(
    ({ payload }) => (payload.origin && !isDemo(services) ? null : payload),
    () => null,
  );
}

function previewCookies(request: FastifyRequest): [name: string, token?: string][] {
  return Object.entries(request.cookies).filter(([name]) => name.startsWith(COOKIE_PREFIX));
}

/** The versions that this browser has chosen, by name. One that cannot be had is left out. */
export async function readPreviews(services: Services, request: FastifyRequest): Promise<Previews> {
  const previews: Previews = { releases: new Map(), locals: {} };
  for (const [, token = ''] of previewCookies(request)) {
    const claims = await readClaims(services, token);
    if (claims?.origin) previews.locals[claims.name] = claims.origin;
    const release =
      claims?.version &&
      (await registryOf(services)
        .release(claims)
        .catch(() => null));
    if (release) previews.releases.set(release.name, release);
  }
  return previews;
}

/** Each name has its own cookie, so that several links add up to one combination. */
export function previewRoutes(app: FastifyInstance, services: Services): void {
  app.get<{ Querystring: { token?: unknown } }>('/releases/preview', async (request, reply) => {
    const token = String(request.query.token);
    const claims = await readClaims(services, token);
    reply.header('Cache-Control', 'no-store');
    if (!claims || !(claims.origin ?? (await findRelease(services.db, claims)))) {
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
