import type { Services } from '@workation/api/platform';
import type { Boot } from '@workation/shared/release/boot';
import type {
  PageFacts,
  RenderedPage,
  RenderOrder,
  ServedReply,
} from '@workation/shared/release/rendering';
import { type RouteMatch, textAt } from '@workation/shared/release/routing';
import type { FastifyRequest } from 'fastify';
import pTimeout from 'p-timeout';
import { z } from 'zod';
import type { Release } from '../releases';
import type { Renderers } from '../rendering';
import { type OwnedRoute, dataPaths } from './route-match';

const MAX_CALLS = 12;
const NOTHING_THERE = [400, 404, 410];

const text = z.string().optional();
const outcomeSchema = z.union([
  z.object({ wanted: z.array(z.string()).min(1) }),
  z.object({
    html: z.string(),
    queries: z.array(z.looseObject({ key: z.array(z.unknown()) })),
    facts: z.object({
      ...{ title: text, description: text, picture: text },
      structuredData: z.looseObject({}).optional(),
    }),
  }),
]);

export interface PageContent {
  rendered?: RenderedPage;
  facts: PageFacts;
  /** The address names a record that does not exist. */
  isMissing?: boolean;
}

interface Page {
  request: FastifyRequest;
  shell: Release;
  match: RouteMatch<OwnedRoute>;
  boot: Boot;
}

/** The call carries no cookie and no token, so nothing personal can reach the HTML. */
async function askAsVisitor({ server, ip }: FastifyRequest, url: string): Promise<ServedReply> {
  if (!new URL(url, 'http://site').pathname.startsWith('/api/')) throw new Error('Not an API call');
  const { statusCode, body } = await server.inject({ url, remoteAddress: ip });
  return { status: statusCode, body };
}

/** The call for the record that the address names, if the page is about one. */
function recordCall(match: RouteMatch<OwnedRoute>): string | undefined {
  const { render, preview, data: [declared = ''] = [] } = match.route;
  return preview || (render && declared.includes(':')) ? dataPaths(match)[0] : undefined;
}

/** A release without a renderer names the fields of its link preview. */
function declaredFacts({ preview }: OwnedRoute, reply: ServedReply): PageFacts {
  if (!preview || reply.status !== 200) return {};
  const record: unknown = JSON.parse(reply.body);
  return {
    title: textAt(record, preview.title),
    picture: textAt(record, preview.picture),
    description: textAt(record, preview.description),
  };
}

/** Finds out what it can about a page in the time that a visitor will wait. It never fails. */
export function createPageContent(
  { settings }: Services,
  renderers: Renderers,
  patienceMs: number,
): (page: Page) => Promise<PageContent> {
  async function render(
    { request, shell, match, boot }: Page,
    replies: RenderOrder['replies'],
    signal: AbortSignal,
  ): Promise<RenderedPage | undefined> {
    const order = { address: request.url, boot, apiOrigin: settings.API_ORIGIN ?? '', replies };
    for (let calls = 0; ;) {
      const answer = await renderers.run(shell, match.route.owner, order, signal);
      const outcome = answer && outcomeSchema.parse(answer);
      if (!outcome || 'html' in outcome) return outcome;
      calls += outcome.wanted.length;
      if (calls > MAX_CALLS) throw new Error(`It needs more than ${MAX_CALLS} calls`);
      await Promise.all(
        outcome.wanted.map(async (path) => (replies[path] = await askAsVisitor(request, path))),
      );
    }
  }

  async function fill(content: PageContent, page: Page, signal: AbortSignal): Promise<void> {
    const { request, shell, match, boot } = page;
    const { route } = match;
    const replies: RenderOrder['replies'] = {};
    const path = recordCall(match)?.replace('{query}', () => request.url.replace(/^[^?]*\??/, ''));
    if (path) {
      const reply = (replies[path] = await askAsVisitor(request, path));
      content.isMissing = NOTHING_THERE.includes(reply.status);
      content.facts = declaredFacts(route, reply);
    }
    // What a development server adds to the page is known only to the browser.
    const canRender = shell.manifest.renderer && route.owner.manifest.renderer && !boot.locals;
    if (!route.render || !canRender) return;
    content.rendered = await render(page, replies, signal);
    Object.assign(content.facts, content.rendered?.facts);
  }

  return async (page) => {
    const { access, path, owner } = page.match.route;
    const content: PageContent = { facts: {} };
    if (access !== 'public') return content;
    const filling = fill(content, page, AbortSignal.timeout(patienceMs)).catch((err: unknown) =>
      page.request.log.warn(
        { err, release: `${owner.manifest.name} ${owner.version}`, page: path },
        'the page is left to the browser',
      ),
    );
    await pTimeout(filling, { milliseconds: patienceMs, message: false });
    return { ...content };
  };
}
