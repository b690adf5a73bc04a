import { declaration, loaders } from '../../.cache/unfederated/remotes.js';
import { createExtension } from '../../shell/src/remotes/extensions.tsx';
import { createRemoteLoader } from '../../shell/src/remotes/remote-loader.ts';

const sourcesOf = (name) => [
  { version: 'unfederated', fetch: async () => (await loaders[name]()).default },
];

/** Takes the place of the shell's own, with plain dynamic imports instead of containers. */
export function siteRoutes() {
  const byName = Object.fromEntries(
    Object.keys(loaders).map((name) => [
      name,
      createRemoteLoader(name, sourcesOf(name), console.error),
    ]),
  );
  return {
    routes: declaration.routes.map((route) => ({ ...route, loader: byName[route.owner] })),
    menus: declaration.menus,
    extensions: declaration.extensions.map(({ owner, slot }) =>
      createExtension(owner, slot, sourcesOf(owner), console.error),
    ),
  };
}
