import {
  BrowserRouter,
  HostProvider,
  checkSession,
  useLocation,
  useNavigate,
} from '@workation/shared/host';
import React, { type ReactNode, useCallback, useRef } from 'react';
import ReactDOMClient from 'react-dom/client';
import singleSpaReact, { type ReactAppOrParcel } from 'single-spa-react';
import { api, readToken, standInForBlockedStorage } from '../client';
import type { RemoteDeclaration } from '../release/manifest';
import '../theme/theme.css';
import { Button } from '../ui/button';
import { loadable } from '../ui/loadable';
import { PopupRoot } from '../ui/popup-root';
import { Empty, ErrorState } from '../ui/states';
import type { Remote } from './define-remote';
import type { RemoteRoutes } from './define-routes';
import { Guard } from './guard';
import { surviveTranslation } from './translation';
import { useDeclaredRoute } from './use-declared-route';

/** What a host may pass, as single-spa's custom props. */
export interface HostProps {
  /** The path under which the host serves this remote's own paths, such as `/partner/stay`. */
  basePath?: string;
  /** A slot's name, to show that extension with sample props in place of the pages. */
  extension?: string;
}

const ExtensionSample = loadable(() => import('./extension-sample'));

const ELSEWHERE = '다른 영역으로 가는 링크입니다';

function Elsewhere(): ReactNode {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  return (
    <Empty
      as="h1"
      icon="next"
      title={ELSEWHERE}
      description={
        <>
          전체 사이트에서는 <code>{pathname + search}</code> 주소로 이동합니다.
        </>
      }
    >
      <Button variant="secondary" onClick={() => void navigate(-1)}>
        돌아가기
      </Button>
    </Empty>
  );
}

/** A remote's copy of `theme.css` reaches no further than this element. */
function Themed({ children }: { children: ReactNode }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const popupRoot = useCallback(() => root.current ?? document.body, []);
  return (
    <div ref={root} data-workation lang="ko">
      <PopupRoot value={popupRoot}>{children}</PopupRoot>
    </div>
  );
}

/**
 * A remote with no shell around it, for its standalone page or any other host. It brings the real
 * router, host provider and guard with it. Only one made by `defineRoutes` needs `remoteJson`.
 */
export function defineLifecycles(
  remote: RemoteRoutes | Remote,
  remoteJson?: Record<'routes' | 'menus', unknown[]>,
): ReactAppOrParcel<HostProps> {
  const { Routes, preload, extensions } = remote;
  const { routes, menus } = (remoteJson ?? (remote as Remote).declaration) as RemoteDeclaration;

  function Screen(): ReactNode {
    const route = useDeclaredRoute(routes, ELSEWHERE);
    if (!route) return <Elsewhere />;
    return (
      <Guard access={route.access}>
        <Routes />
      </Guard>
    );
  }

  return singleSpaReact<HostProps>({
    React,
    ReactDOMClient,
    async loadRootComponent({ basePath = '', extension: slot }: HostProps = {}) {
      standInForBlockedStorage();
      surviveTranslation();
      const basename = basePath.replace(/\/$/, '');
      const code = slot
        ? [ExtensionSample.preload(), extensions?.[slot]?.preload()]
        : [preload(location.pathname.slice(basename.length) || '/')];
      const [site] = await Promise.all([api('GET /api/site'), ...code]);
      // A new tab has been given a token with that reply, if the browser's cookie holds a login.
      const user = await checkSession(readToken() !== null).catch(() => undefined);
      return () => (
        <Themed>
          <BrowserRouter basename={basename}>
            <HostProvider site={site} menus={menus} initialUser={user}>
              {slot ? <ExtensionSample slot={slot} extension={extensions?.[slot]} /> : <Screen />}
            </HostProvider>
          </BrowserRouter>
        </Themed>
      );
    },
    errorBoundary: (error) => (
      <Themed>
        <ErrorState
          as="h1"
          title="화면을 표시하지 못했습니다"
          error={error}
          onRetry={() => location.reload()}
        />
      </Themed>
    ),
  });
}
