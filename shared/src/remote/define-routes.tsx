import type { QueryClient } from '@tanstack/react-query';
import { matchRoutes, useRoutes, useUser } from '@workation/shared/host';
import type { ComponentType, ReactNode } from 'react';
import type { RouteObject } from 'react-router-dom';
import type { PageFacts, ServedQuery } from '../release/rendering';
import type { FrameName } from '../slots/props';
import { type Loadable, loadable } from '../ui/loadable';
import { Loading } from '../ui/states';
import { PageFactsContext } from './page-facts';
import { QueryScope } from './query-scope';
import { useScrollReset } from './scroll-reset';
import { type Lazy, withAntd } from './with-antd';

export interface PageRoute {
  /** Absolute. A layout has none, and renders its children through `<Outlet />`. */
  path?: string;
  page(): Promise<{ default: ComponentType }>;
  /** The page has no antd in its first load. */
  plain?: boolean;
  /** Another area's frame to stand in. */
  frame?: FrameName;
  /** For a layout that decides for itself when moving between its children scrolls. */
  keepsScroll?: boolean;
  children?: PageRoute[];
}

/** A remote's extension for one slot. */
export interface RemoteExtension {
  Component: ComponentType<object>;
  preload(): Promise<void>;
}

/** Only for a page that is rendered on the server. */
export interface RoutesProps {
  /** In the browser, the queries that it was rendered with. */
  served?: readonly ServedQuery[];
  /** On the server, its cache and the listener for its facts. */
  client?: QueryClient;
  onFacts?(facts: PageFacts): void;
}

/** What a remote exposes as `./routes`. */
export interface RemoteRoutes {
  Routes: ComponentType<RoutesProps>;
  /** Fetches the code for a path, after which `Routes` renders it without a wait. */
  preload(pathname: string): Promise<void>;
  /** By slot. */
  extensions?: Record<string, RemoteExtension>;
}

interface Handle {
  Page: Loadable<object>;
  keepsScroll?: boolean;
}

function withFrame(load: Lazy<object>, frame: FrameName): Lazy<object> {
  return async () => {
    const [{ default: Page }, { Framed }] = await Promise.all([load(), import('./framed')]);
    return {
      default: () => (
        <Framed frame={frame}>
          <Page />
        </Framed>
      ),
    };
  };
}

function toRouteObject(route: PageRoute): RouteObject {
  const { path, page, plain, frame, keepsScroll, children } = route;
  const themed = plain ? page : withAntd(page);
  const Page = loadable(frame ? withFrame(themed, frame) : themed, <Loading />);
  const handle: Handle = { Page, keepsScroll };
  return { path, element: <Page />, handle, children: children?.map(toRouteObject) };
}

/** Renders pages by address. A remote calls `defineRemote`, which also declares them. */
export function defineRoutes(name: string, pages: PageRoute[]): RemoteRoutes {
  const routes = pages.map(toRouteObject);
  const handlesAt = (pathname: string): Handle[] =>
    (matchRoutes(routes, pathname) ?? []).map(({ route }) => route.handle as Handle);
  const scrollKeyAt = (pathname: string): unknown =>
    handlesAt(pathname).find((handle) => handle.keepsScroll) ?? pathname;

  function Routes({ served, client, onFacts }: RoutesProps): ReactNode {
    const { generation } = useUser();
    const page = useRoutes(routes);
    useScrollReset(scrollKeyAt);
    return (
      <div data-boundary={name}>
        <QueryScope key={generation} served={served} client={client}>
          <PageFactsContext value={onFacts}>{page}</PageFactsContext>
        </QueryScope>
      </div>
    );
  }

  return {
    Routes,
    async preload(pathname) {
      await Promise.all(handlesAt(pathname).map(({ Page }) => Page.preload()));
    },
  };
}
