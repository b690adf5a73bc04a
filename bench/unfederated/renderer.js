import { findRoute } from '@workation/shared/release/routing';
import { defineRenderer } from '@workation/shared/remote/define-renderer';
import { declaration, loaders } from '../../.cache/unfederated/remotes.js';
import { drawing } from '../../shell/src/renderer.tsx';
import { siteRoutes } from './site-routes.js';

/** The one build owns every route, so it is both the shell's renderer and the remote's. */
export async function render(order) {
  const { owner } = findRoute(declaration.routes, order.address.replace(/\?.*/, '')).route;
  return defineRenderer((await loaders[owner]()).default).render(order, drawing(siteRoutes));
}
