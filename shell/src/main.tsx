import '@workation/shared/theme.css';
import { BrowserRouter, checkSession } from '@workation/shared/host';
import type { Boot } from '@workation/shared/release/boot';
import type { ServedPage } from '@workation/shared/release/rendering';
import { findRoute } from '@workation/shared/release/routing';
import type { RoutesProps } from '@workation/shared/remote/define-routes';
import { surviveTranslation } from '@workation/shared/remote/translation';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './app';
import { reportError, reportUse } from './remotes/reports';
import { siteRoutes } from './remotes/site-routes';
import { keepTyped } from './early/keep-typed';
import { afterLive } from './live/after-live';

/** After this the header goes live, even if the page's own remote is still on its way. */
const FIRST_RENDER_WAIT_MS = 2500;
const SESSION_WAIT_MS = 8000;

const delay = (ms: number): Promise<undefined> => new Promise((done) => setTimeout(done, ms));

const readJson = <Value,>(id: string): Value =>
  JSON.parse(document.getElementById(id)?.textContent ?? 'null') as Value;

async function start(written: Boot, served: ServedPage | null, root: HTMLElement): Promise<void> {
  const boot = written.locals
    ? await (await import('./remotes/local-remotes')).withLocalRemotes(written)
    : written;
  const shell = { version: boot.shellVersion, ticket: boot.shellTicket };
  reportUse('shell', shell);
  const parts = siteRoutes(boot);
  const onUncaughtError = (error: unknown): void => {
    console.error(error);
    const route = findRoute(parts.routes, location.pathname)?.route.path;
    reportError('shell', shell, { kind: 'crash', error, route });
  };
  const loader = findRoute(parts.routes, location.pathname)?.route.loader;
  const loading = loader?.load(location.pathname);
  const [user] = await Promise.all([
    Promise.race([
      checkSession(boot.hasSession).catch(() => undefined),
      delay(boot.isKeptCopy ? 0 : SESSION_WAIT_MS),
    ]),
    // Content that can be read, with links that work, is better than a live header and a spinner.
    served ? loading : Promise.race([loading, delay(FIRST_RENDER_WAIT_MS)]),
  ]);

  const loaded = loader?.getState();
  const canHydrate = loaded?.status === 'ready' && loaded.version === served?.version;
  const pageProps: RoutesProps = { served: served?.queries };
  const site = (
    <BrowserRouter>
      <App boot={boot} parts={parts} user={user} pageProps={pageProps} />
    </BrowserRouter>
  );
  surviveTranslation();
  if (canHydrate) {
    const tellReact = keepTyped(root);
    flushSync(() => hydrateRoot(root, site, { onUncaughtError }));
    tellReact();
  } else flushSync(() => createRoot(root, { onUncaughtError }).render(site));
  afterLive(boot);
}

void start(readJson('boot'), readJson('served'), document.getElementById('root')!);
