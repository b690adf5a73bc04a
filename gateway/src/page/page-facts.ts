import { type RouteMatch, textAt } from '@workation/shared/release/routing';
import type { FastifyRequest } from 'fastify';
import { type OwnedRoute, dataPaths } from './route-match';

/** The page is worth more than these facts, so a slow database is not waited for. */
const LOOKUP_TIMEOUT_MS = 1000;

/** The first three make the link preview. */
export interface PageFacts {
  title?: string;
  picture?: string;
  description?: string;
  /** The main picture, for the browser to fetch beside the code. */
  srcSet?: string;
}

/** Asks the route's data call, as an anonymous visitor, for the fields that the route names. */
export async function pageFacts(
  request: FastifyRequest,
  match: RouteMatch<OwnedRoute> | undefined,
): Promise<PageFacts> {
  const { preview, picture } = match?.route ?? {};
  const [path] = match ? dataPaths(match) : [];
  if (!(preview ?? picture) || !path?.startsWith('/api/')) return {};
  const url = path.replace('{query}', () => request.url.replace(/^[^?]*\??/, ''));

  const reply = await Promise.race([
    request.server.inject({ url, remoteAddress: request.ip }),
    new Promise<undefined>((resolve) => setTimeout(resolve, LOOKUP_TIMEOUT_MS, undefined).unref()),
  ]);
  if (reply?.statusCode !== 200 || !String(reply.headers['content-type']).includes('json')) {
    return {};
  }
  const data: unknown = reply.json();
  return {
    title: textAt(data, preview?.title),
    picture: textAt(data, preview?.picture),
    description: textAt(data, preview?.description),
    srcSet: textAt(data, picture?.srcSet),
  };
}
