import { declaration, loaders } from '../../.cache/unfederated/remotes.js';
import { createRemoteLoader } from '../../shell/src/remotes/remote-loader.ts';

/** Takes the place of the shell's own, with plain dynamic imports instead of containers. */
export function siteRoutes() {
  const byName = Object.fromEntries(
    Object.entries(loaders).map(([name, load]) => {
      const source = { version: '', fetch: async () => (await load()).default };
      return [name, createRemoteLoader(name, [source], console.error)];
    }),
  );
  return {
    routes: declaration.routes.map((route) => ({ ...route, loader: byName[route.owner] })),
    menus: declaration.menus,
  };
}
