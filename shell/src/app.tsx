import { HostProvider, useLocation, useNavigationType } from '@workation/shared/host';
import type { User } from '@workation/shared/contracts/auth';
import type { Boot } from '@workation/shared/release/boot';
import { offlineScope } from '@workation/shared/release/offline';
import { FIRST_PAGE_MARK } from '@workation/shared/release/screens';
import { isConsolePath } from '@workation/shared/release/routing';
import { Guard } from '@workation/shared/remote/guard';
import { useDeclaredRoute } from '@workation/shared/remote/use-declared-route';
import { type ReactNode, useEffect, useRef } from 'react';
import { RemoteMount } from './remotes/remote-mount';
import type { SiteParts } from './remotes/site-parts';
import { ConsoleFrame } from './console/console-frame';
import { Footer } from './frame/footer';
import { Frame, MAIN_ID } from './frame/frame';
import { NOT_FOUND_TITLE, NotFound } from './frame/not-found';
import { useBrowserNotifications } from './notifications/use-browser-notifications';
import { useOfflineCopy } from './offline/use-offline-copy';

interface AppProps {
  boot: Boot;
  parts: SiteParts;
  user: User | null | undefined;
  /** For the `Routes` of a page that is rendered on the server. */
  pageProps?: object;
}

/**
 * A new page takes the focus, as it would after a full load, and ends the old one's head start.
 * A redirect passes the head start on.
 */
function useArrival(pathname: string): void {
  const previous = useRef(pathname);
  const navigationType: string = useNavigationType();
  useEffect(() => {
    if (previous.current === pathname) return;
    previous.current = pathname;
    if (navigationType !== 'REPLACE') window.workationEarlyReplies?.clear();
    // A browser's share button would pass on the first page's canonical address.
    for (const tag of document.querySelectorAll(`[${FIRST_PAGE_MARK}]`)) tag.remove();
    const main = document.getElementById(MAIN_ID);
    if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }, [pathname, navigationType]);
}

function Screen({ boot, parts: { routes }, pageProps }: AppProps): ReactNode {
  const { previews, isKeptCopy = false } = boot;
  const { pathname } = useLocation();
  const route = useDeclaredRoute(routes, NOT_FOUND_TITLE);
  useArrival(pathname);
  useBrowserNotifications();
  const { isLeaving } = useOfflineCopy(route ? offlineScope(route) : null, isKeptCopy);
  if (isLeaving) return null;

  // Keyed by remote, never by path, so that a remote's layouts live on between its pages.
  const page = route && (
    <RemoteMount key={route.loader.name} loader={route.loader} props={pageProps} />
  );
  return (
    <Frame previews={previews} footer={<Footer />}>
      {route ? (
        <Guard access={route.access}>
          {isConsolePath(pathname) ? <ConsoleFrame>{page}</ConsoleFrame> : page}
        </Guard>
      ) : (
        <NotFound />
      )}
    </Frame>
  );
}

/** All that is inside the router, the same on the server and in the browser. */
export function App(props: AppProps): ReactNode {
  const { boot, parts, user } = props;
  return (
    <HostProvider
      site={boot.site}
      menus={parts.menus}
      extensions={parts.extensions}
      initialUser={user}
      servedAs={boot.hasSession ? 'unknown' : 'anonymous'}
    >
      <Screen {...props} />
    </HostProvider>
  );
}
