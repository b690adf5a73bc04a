import { matchRoutes, useRoutes, useUser } from '@workation/shared/host';
import type { ComponentType, ReactNode } from 'react';
import type { RouteObject } from 'react-router-dom';
import { type Loadable, loadable } from '../ui/loadable';
import { Loading } from '../ui/states';
import { QueryScope } from './query-scope';
import { useScrollReset } from './scroll-reset';

/** The build reads this list from the source, so write it as literals. */
export interface PageRoute {
  /** Absolute. A layout has none, and renders its children through `<Outlet />`. */
  path?: string;
  page(): Promise<{ default: ComponentType }>;
  /** The page has no antd in its first load. */
  plain?: boolean;
  /** For a layout that decides for itself when moving between its children scrolls. */
  keepsScroll?: boolean;
  children?: PageRoute[];
}

/** What a remote exposes as `./routes`. */
export interface RemoteRoutes {
  Routes: ComponentType;
  /** Fetches the code for a path, after which `Routes` renders it without a wait. */
  preload(pathname: string): Promise<void>;
}

interface Handle {
  Page: Loadable<object>;
  keepsScroll?: boolean;
}

async function withAntd(page: PageRoute['page']): ReturnType<PageRoute['page']> {
  const [{ default: Page }, { AntdScope }] = await Promise.all([
    page(),
    import('../ui/antd-scope'),
  ]);
  return {
    default: () => (
      <AntdScope>
        <Page />
      </AntdScope>
    ),
  };
}

function toRouteObject({ path, page, plain, keepsScroll, children }: PageRoute): RouteObject {
  const Page = loadable(plain ? page : () => withAntd(page), <Loading />);
  const handle: Handle = { Page, keepsScroll };
  return { path, element: <Page />, handle, children: children?.map(toRouteObject) };
}

export function defineRoutes(name: string, pages: PageRoute[]): RemoteRoutes {
  const routes = pages.map(toRouteObject);
  const handlesAt = (pathname: string): Handle[] =>
    (matchRoutes(routes, pathname) ?? []).map(({ route }) => route.handle as Handle);
  const scrollKeyAt = (pathname: string): unknown =>
    handlesAt(pathname).find((handle) => handle.keepsScroll) ?? pathname;

  function Routes(): ReactNode {
    const { generation } = useUser();
    const page = useRoutes(routes);
    useScrollReset(scrollKeyAt);
    return (
      <div data-boundary={name}>
        <QueryScope key={generation}>{page}</QueryScope>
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
