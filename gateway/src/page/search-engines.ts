import type { Services } from '@workation/api/platform';
import type { MenuSlot } from '@workation/shared/release/manifest';
import type { RouteMatch } from '@workation/shared/release/routing';
import type { FastifyInstance } from 'fastify';
import { liveReleases } from '../releases';
import { escapeHtml } from './html';
import { type OwnedRoute, routesOf } from './route-match';

const NAVIGATION: MenuSlot[] = ['main', 'drawer', 'footer'];
const MAX_SITEMAP_ADDRESSES = 50_000;
/** Searches are endless. Private pages are not here, since a crawler must fetch one to see `noindex`. */
const NOT_CRAWLED = ['/search?', '/api/docs', '/demo/', '/releases/'];

/** Being public is not enough: so are passes, logins and invitations. */
function isIndexed({ access, path, render, prerender, preview, owner }: OwnedRoute): boolean {
  const isInMenu = owner.manifest.menus.some(
    (entry) => entry.path === path && NAVIGATION.includes(entry.slot),
  );
  return access === 'public' && (isInMenu || Boolean(render || prerender || preview));
}

/** The one address under which search engines may list this page, if they may. */
export function canonicalPath({ route, params }: RouteMatch<OwnedRoute>): string | undefined {
  if (!isIndexed(route)) return undefined;
  return route.path.replace(/:(\w+)|\*/g, (_, name?: string) => params[name ?? '*'] ?? '');
}

export function searchEngineRoutes(app: FastifyInstance, services: Services): void {
  const whole = (path: string): string => new URL(path, services.settings.PUBLIC_URL).href;

  app.get('/robots.txt', async (_, reply) => {
    reply.header('Cache-Control', 'no-cache').type('text/plain; charset=utf-8');
    const rules = NOT_CRAWLED.map((path) => `Disallow: ${path}`);
    return ['User-agent: *', ...rules, '', `Sitemap: ${whole('/sitemap.xml')}`, ''].join('\n');
  });

  app.get('/sitemap.xml', async (request, reply) => {
    const { remotes } = await liveReleases(services, request, reply);
    const fixed = remotes
      .flatMap(routesOf)
      .filter((route) => isIndexed(route) && !/[:*]/.test(route.path))
      .map(({ path }) => path);
    const records = await Promise.all(services.areas.map((area) => area.sitemap?.(services) ?? []));
    const entries = [...fixed, ...records.flat()]
      .slice(0, MAX_SITEMAP_ADDRESSES)
      .map((path) => `<url><loc>${escapeHtml(whole(path))}</loc></url>`);
    reply.header('Cache-Control', 'no-cache').type('application/xml; charset=utf-8');
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...entries,
      '</urlset>',
    ].join('\n');
  });
}
