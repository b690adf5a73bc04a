import { createHash } from 'node:crypto';
import type { Services } from '@workation/api/platform';
import type { FastifyReply } from 'fastify';

/** What one page may run beside the site's own files. */
export interface Allowed {
  inlineScripts?: (string | undefined)[];
  /** The origins of development servers. */
  locals?: string[];
}

const hashSource = (script: string): string =>
  `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** The page's Content-Security-Policy: its own origin, and what the areas ask for. */
export function securityPolicy(
  services: Services,
  { inlineScripts = [], locals = [] }: Allowed,
): string {
  const { API_ORIGIN } = services.settings;
  const api = API_ORIGIN ? [API_ORIGIN] : [];
  const own = ["'self'", ...locals];
  const sockets = locals.map((origin) => origin.replace(/^http/, 'ws'));
  const policy: Record<string, string[]> = {
    'default-src': own,
    'script-src': [
      ...own,
      ...inlineScripts.flatMap((script) => (script ? hashSource(script) : [])),
    ],
    // antd writes its styles at run time.
    'style-src': [...own, "'unsafe-inline'"],
    'img-src': [...own, 'data:', 'blob:', ...api],
    'connect-src': [...own, ...sockets, ...api],
    'frame-src': ["'self'"],
    'form-action': ["'self'", ...api],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'frame-ancestors': ["'none'"],
  };
  for (const area of services.areas) {
    for (const [directive, sources] of Object.entries(area.pageSources?.(services) ?? {})) {
      policy[directive]?.push(...sources);
    }
  }
  return Object.entries(policy)
    .map(([directive, sources]) => [directive, ...new Set(sources)].join(' '))
    .join('; ');
}

/**
 * A page names versions and the time, so its HTML must never be used twice, as `Vary: *` says even
 * to Back. `no-store` would also stop the browser from keeping the running page for Back.
 */
export function sendPage(
  services: Services,
  reply: FastifyReply,
  html: string,
  allowed: Allowed = {},
): FastifyReply {
  return reply
    .type('text/html; charset=utf-8')
    .headers({ 'Cache-Control': 'private, no-cache', Vary: '*' })
    .header('Content-Security-Policy', securityPolicy(services, allowed))
    .send(html);
}
