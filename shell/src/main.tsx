import '@workation/shared/theme.css';
import { BrowserRouter, HostProvider, checkSession } from '@workation/shared/host';
import type { Boot } from '@workation/shared/release/boot';
import { findRoute } from '@workation/shared/release/routing';
import { surviveTranslation } from '@workation/shared/remote/translation';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { reportError, reportUse } from './remotes/reports';
import { siteRoutes } from './remotes/site-routes';
import { carryOverInput } from './early/carry-over-input';
import { afterLive } from './live/after-live';

/** After this the header goes live, even if the page's own remote is still on its way. */
const FIRST_RENDER_WAIT_MS = 2500;
const SESSION_WAIT_MS = 8000;

const delay = (ms: number): Promise<undefined> => new Promise((done) => setTimeout(done, ms));

async function start(served: Boot, container: HTMLElement): Promise<void> {
  const boot = served.locals
    ? await (await import('./remotes/local-remotes')).withLocalRemotes(served)
    : served;
  const shell = { version: boot.shellVersion, ticket: boot.shellTicket };
  reportUse('shell', shell);
  const { routes, menus, extensions } = siteRoutes(boot);
  const onUncaughtError = (error: unknown): void => {
    console.error(error);
    const route = findRoute(routes, location.pathname)?.route.path;
    reportError('shell', shell, { kind: 'crash', error, route });
  };
  const loader = findRoute(routes, location.pathname)?.route.loader;
  const [user] = await Promise.all([
    Promise.race([
      checkSession(boot.hasSession).catch(() => undefined),
      delay(boot.isKeptCopy ? 0 : SESSION_WAIT_MS),
    ]),
    Promise.race([loader?.load(location.pathname), delay(FIRST_RENDER_WAIT_MS)]),
  ]);

  surviveTranslation();
  const restoreInput = carryOverInput(container);
  flushSync(() =>
    createRoot(container, { onUncaughtError }).render(
      <BrowserRouter>
        <HostProvider site={boot.site} menus={menus} extensions={extensions} initialUser={user}>
          <App routes={routes} previews={boot.previews} isKeptCopy={boot.isKeptCopy} />
        </HostProvider>
      </BrowserRouter>,
    ),
  );
  restoreInput();
  afterLive(boot);
}

const boot = JSON.parse(document.getElementById('boot')!.textContent) as Boot;
void start(boot, document.getElementById('root')!);
