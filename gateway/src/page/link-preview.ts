import { type RouteMatch, textAt } from '@workation/shared/release/routing';
import type { FastifyRequest } from 'fastify';
import { type OwnedRoute, dataPaths } from './route-match';

/** The page is worth more than its preview, so a slow database is not waited for. */
const LOOKUP_TIMEOUT_MS = 1000;

export interface LinkPreview {
  title?: string;
  picture?: string;
  description?: string;
}

/** Asks the route's data call, as an anonymous visitor, for the fields that the route names. */
export async function linkPreview(
  request: FastifyRequest,
  match: RouteMatch<OwnedRoute> | undefined,
): Promise<LinkPreview> {
  const fields = match?.route.preview;
  const [url] = match ? dataPaths(match) : [];
  if (!fields || !url?.startsWith('/api/')) return {};

  const reply = await Promise.race([
    request.server.inject({ url, remoteAddress: request.ip }),
    new Promise<undefined>((resolve) => setTimeout(resolve, LOOKUP_TIMEOUT_MS, undefined).unref()),
  ]);
  if (reply?.statusCode !== 200 || !String(reply.headers['content-type']).includes('json')) {
    return {};
  }
  const data: unknown = reply.json();
  return {
    title: textAt(data, fields.title),
    picture: textAt(data, fields.picture),
    description: textAt(data, fields.description),
  };
}
