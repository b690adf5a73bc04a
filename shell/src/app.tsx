import { useLocation, useNavigationType } from '@workation/shared/host';
import { offlineScope } from '@workation/shared/release/offline';
import { isConsolePath } from '@workation/shared/release/routing';
import { Guard } from '@workation/shared/remote/guard';
import { useDeclaredRoute } from '@workation/shared/remote/use-declared-route';
import { type ReactNode, useEffect, useRef } from 'react';
import { RemoteMount } from './remotes/remote-mount';
import type { SiteRoute } from './remotes/site-routes';
import { ConsoleFrame } from './console/console-frame';
import { Footer } from './frame/footer';
import { Frame, MAIN_ID } from './frame/frame';
import { NOT_FOUND_TITLE, NotFound } from './frame/not-found';
import { useBrowserNotifications } from './notifications/use-browser-notifications';
import { useOfflineCopy } from './offline/use-offline-copy';

interface AppProps {
  routes: readonly SiteRoute[];
  previews: Record<string, string>;
  isKeptCopy?: boolean;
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
    const main = document.getElementById(MAIN_ID);
    if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }, [pathname, navigationType]);
}

export function App({ routes, previews, isKeptCopy = false }: AppProps): ReactNode {
  const { pathname } = useLocation();
  const route = useDeclaredRoute(routes, NOT_FOUND_TITLE);
  useArrival(pathname);
  useBrowserNotifications();
  const { isLeaving } = useOfflineCopy(route ? offlineScope(route) : null, isKeptCopy);
  if (isLeaving) return null;

  // Keyed by remote, never by path, so that a remote's layouts live on between its pages.
  const page = route && <RemoteMount key={route.loader.name} loader={route.loader} />;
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
