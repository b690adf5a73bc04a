import type { RouteDeclaration } from '@workation/shared/release/manifest';
import { type RouteMatch, findRoute } from '@workation/shared/release/routing';
import type { LiveReleases, Release } from '../releases';

export type OwnedRoute = RouteDeclaration & { owner: Release };

export function routesOf(owner: Release): OwnedRoute[] {
  return owner.manifest.routes.map((route) => ({ ...route, owner }));
}

export function matchRoute(
  { shell, remotes }: LiveReleases,
  pathname: string,
): RouteMatch<OwnedRoute> | undefined {
  return findRoute([...(shell ? [shell] : []), ...remotes].flatMap(routesOf), pathname);
}

/** The route's declared data calls, with its parameters filled in. */
export function dataPaths({ route, params }: RouteMatch<OwnedRoute>): string[] {
  return (route.data ?? []).map((path) =>
    path.replace(/:(\w+)|\*/g, (_, name: string | undefined) =>
      // Existing escapes stay; anything that could start another field or path is escaped.
      encodeURIComponent(params[name ?? '*'] ?? '').replaceAll('%25', '%'),
    ),
  );
}
