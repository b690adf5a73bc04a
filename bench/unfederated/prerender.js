import { prerenderRoute } from '@workation/shared/remote/prerender';
import { declaration, loaders } from '../../.cache/unfederated/remotes.js';
import { prerender as prerenderFrames } from '../../shell/src/prerender.tsx';

export async function prerender(paths) {
  const screens = prerenderFrames();
  for (const { path, owner } of declaration.routes.filter((route) => paths.includes(route.path))) {
    screens[path] = await prerenderRoute((await loaders[owner]()).default, path);
  }
  return screens;
}
