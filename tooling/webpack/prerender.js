import routes from 'app-routes';
import { prerenderRoute } from '@workation/shared/remote/prerender';

export async function prerender(paths) {
  const screens = {};
  for (const path of paths) screens[path] = await prerenderRoute(routes, path);
  return screens;
}
