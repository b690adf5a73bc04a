import { declaration, loaders } from '../../.cache/unfederated/remotes.js';
import { createArea } from '../../shell/src/areas/area.ts';

/** Takes the place of the shell's own, with plain dynamic imports instead of containers. */
export function createAreas() {
  const areas = Object.fromEntries(
    Object.entries(loaders).map(([name, load]) => {
      const source = { version: '', fetch: async () => (await load()).default };
      return [name, createArea(name, [source], console.error)];
    }),
  );
  return {
    routes: declaration.routes.map((route) => ({ ...route, area: areas[route.owner] })),
    menus: declaration.menus,
  };
}
