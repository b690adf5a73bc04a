import { type Area, Refusal, type Services } from '@workation/api/platform';
import { FONT_COOKIE } from '@workation/shared/release/screens';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type LiveReleases, liveReleases } from '../releases';
import { RENDER_LIMITS, type RenderLimits, createRenderers } from '../rendering';
import { bootData } from './boot-data';
import { createFirstStyles } from './first-styles';
import { refreshScripts, writeLocalPage } from './local-page';
import { offlineRoutes } from './offline-copy';
import { createPageContent } from './page-content';
import { prefetchList } from './prefetch-list';
import { matchRoute } from './route-match';
import { searchEngineRoutes } from './search-engines';
import { sendPage } from './send-page';
import { writePage } from './write-page';

/** A page cached in place of a missing script would stay broken after a reload. */
const ASSET = /\.(m?js|css|map|json|ico|png|jpe?g|svg|webp|woff2|wasm|txt|xml)$/;
const NO_SHELL = '아직 배포된 화면이 없습니다. 셸을 먼저 배포해 주세요.';

/** What demo mode adds to the page. */
export interface PageOptions {
  /** Development servers that take the place of releases in every browser, by name. */
  locals?: Record<string, string>;
  /** Answers in place of the site, for the addresses that it wants. */
  divert?(
    services: Services,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> | undefined;
  /** Runs first in every page. */
  script?: string;
}

/** The composed site's one page, written for each address from the live releases. */
export function pageArea(
  { locals = {}, divert, script }: PageOptions = {},
  limits: RenderLimits = RENDER_LIMITS,
): Area {
  return {
    name: 'page',
    plainRoutes(app, services) {
      const firstStyles = createFirstStyles(services);
      const renderers = createRenderers(services, limits);
      const contentOf = createPageContent(services, renderers, limits.patienceMs);
      app.addHook('onClose', async () => renderers.close());

      async function compose(request: FastifyRequest, reply: FastifyReply): Promise<LiveReleases> {
        const live = await liveReleases(services, request, reply);
        return {
          ...live,
          shell: locals.shell ? null : live.shell,
          locals: { ...locals, ...live.locals },
        };
      }

      offlineRoutes(app, services, firstStyles);
      searchEngineRoutes(app, services);

      app.get('/prefetch.json', async (request, reply) => {
        reply.header('Cache-Control', 'no-store');
        return prefetchList(await compose(request, reply));
      });

      app.get('/*', async (request, reply) => {
        const [pathname = '/'] = request.url.split('?');
        if (ASSET.test(pathname)) throw new Refusal('COMMON-0004');
        const diverted = divert?.(services, request, reply);
        if (diverted) return diverted;

        const live = await compose(request, reply);
        const { shell } = live;
        const boot = bootData(services, request, live);
        const origins = Object.values(live.locals);
        const preamble = [script ? `<script>${script}</script>` : '', ...refreshScripts(origins)];
        const allowed = {
          inlineScripts: [script, shell?.manifest.screens.earlyScript],
          locals: origins,
        };
        if (locals.shell) {
          return sendPage(services, reply, writeLocalPage(locals.shell, boot, preamble), allowed);
        }
        if (!shell) throw new Refusal('COMMON-0007', NO_SHELL);

        const match = matchRoute(live, pathname);
        const content = match && (await contentOf({ request, shell, match, boot }));
        const html = writePage({
          ...{ settings: services.settings, shell, match, boot, preamble, content },
          styles: await firstStyles(shell, match?.route),
          hasCachedFont: request.cookies[FONT_COOKIE] === shell.version,
        });
        // Only the browser knows the paths of a remote on a development server.
        reply.code((match || boot.locals) && !content?.isMissing ? 200 : 404);
        return sendPage(services, reply, html, allowed);
      });
    },
  };
}
