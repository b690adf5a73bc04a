import { useLocation } from '@workation/shared/host';
import { useLayoutEffect } from 'react';
import { documentTitle, findRoute } from '../release/routing';

/** The declaration for the current path. Its title names the document until the page does. */
export function useDeclaredRoute<Route extends { path: string; title: string }>(
  routes: readonly Route[],
  titleWhenNone: string,
): Route | undefined {
  const { pathname } = useLocation();
  const route = findRoute(routes, pathname)?.route;
  const title = route?.title ?? titleWhenNone;
  useLayoutEffect(() => {
    document.title = documentTitle(title);
  }, [title, pathname]);
  return route;
}
