import { createHash } from 'node:crypto';
import type { Services } from '@workation/api/platform';
import type { FastifyReply } from 'fastify';

/** The page's Content-Security-Policy: its own origin, and what the areas ask for. */
function securityPolicy(services: Services, inlineScript?: string): string {
  const { API_ORIGIN } = services.settings;
  const api = API_ORIGIN ? [API_ORIGIN] : [];
  const hash = inlineScript && createHash('sha256').update(inlineScript).digest('base64');
  const policy: Record<string, string[]> = {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...(hash ? [`'sha256-${hash}'`] : [])],
    // antd writes its styles at run time.
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', 'blob:', ...api],
    'connect-src': ["'self'", ...api],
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

/** A page names versions and a login, so no cache may keep it. */
export function sendPage(
  services: Services,
  reply: FastifyReply,
  html: string,
  inlineScript?: string,
): FastifyReply {
  return reply
    .type('text/html; charset=utf-8')
    .header('Cache-Control', 'no-store')
    .header('Content-Security-Policy', securityPolicy(services, inlineScript))
    .send(html);
}
