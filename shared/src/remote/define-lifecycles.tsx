import {
  BrowserRouter,
  HostProvider,
  checkSession,
  useLocation,
  useNavigate,
} from '@workation/shared/host';
import React, { type ReactNode } from 'react';
import ReactDOMClient from 'react-dom/client';
import singleSpaReact, { type ReactAppOrParcel } from 'single-spa-react';
import { api, readToken, standInForBlockedStorage } from '../client';
import type { RemoteDeclaration } from '../release/manifest';
import '../theme/theme.css';
import { Button } from '../ui/button';
import { Empty, ErrorState } from '../ui/states';
import type { RemoteRoutes } from './define-routes';
import { Guard } from './guard';
import { surviveTranslation } from './translation';
import { useDeclaredRoute } from './use-declared-route';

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

/**
 * A remote with no shell around it, for its standalone page or any single-spa host. It brings the
 * real router, host provider and guard with it.
 */
export function defineLifecycles(
  { Routes, preload }: RemoteRoutes,
  remoteJson: Record<keyof RemoteDeclaration, unknown[]>,
): ReactAppOrParcel<object> {
  const { routes, menus } = remoteJson as RemoteDeclaration;

  function Screen(): ReactNode {
    const route = useDeclaredRoute(routes, ELSEWHERE);
    if (!route) return <Elsewhere />;
    return (
      <Guard access={route.access}>
        <Routes />
      </Guard>
    );
  }

  return singleSpaReact({
    React,
    ReactDOMClient,
    async loadRootComponent() {
      standInForBlockedStorage();
      surviveTranslation();
      const [site] = await Promise.all([api('GET /api/site'), preload(location.pathname)]);
      // A new tab has been given a token with that reply, if the browser's cookie holds a login.
      const user = await checkSession(readToken() !== null).catch(() => undefined);
      return () => (
        <BrowserRouter>
          <HostProvider site={site} menus={menus} initialUser={user}>
            <Screen />
          </HostProvider>
        </BrowserRouter>
      );
    },
    errorBoundary: (error) => (
      <ErrorState
        as="h1"
        title="화면을 표시하지 못했습니다"
        error={error}
        onRetry={() => location.reload()}
      />
    ),
  });
}
