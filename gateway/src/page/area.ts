import { type Area, Refusal } from '@workation/api/platform';
import { FONT_COOKIE } from '@workation/shared/release/screens';
import { liveReleases } from '../releases';
import { bootData } from './boot-data';
import { createFirstStyles } from './first-styles';
import { pageFacts } from './page-facts';
import { prefetchList } from './prefetch-list';
import { matchRoute } from './route-match';
import { sendPage } from './send-page';
import { writePage } from './write-page';

/** A page cached in place of a missing script would stay broken after a reload. */
const ASSET = /\.(m?js|css|map|json|ico|png|jpe?g|svg|webp|woff2|wasm|txt|xml)$/;

/** The composed site's one page, written for each address from the live releases. */
export const pageArea: Area = {
  name: 'page',
  plainRoutes(app, services) {
    const firstStyles = createFirstStyles(services);

    app.get('/prefetch.json', async (request, reply) => {
      reply.header('Cache-Control', 'no-store');
      return prefetchList(await liveReleases(services, request, reply));
    });

    app.get('/*', async (request, reply) => {
      const [pathname = '/'] = request.url.split('?');
      if (ASSET.test(pathname)) throw new Refusal('COMMON-0004');
      const live = await liveReleases(services, request, reply);
      const { shell } = live;
      const match = matchRoute(live, pathname);
      const html = writePage({
        settings: services.settings,
        shell,
        match,
        boot: bootData(services, request, live),
        facts: await pageFacts(request, match),
        styles: await firstStyles(shell, match?.route),
        hasCachedFont: request.cookies[FONT_COOKIE] === shell.version,
      });
      reply.code(match ? 200 : 404);
      return sendPage(services, reply, html, shell.manifest.screens.earlyScript);
    });
  },
};
