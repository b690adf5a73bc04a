import { defineRoutes } from '@workation/shared/remote/define-routes';

/** The shell's own pages. They load as late as any remote's. */
export default defineRoutes('shell', [
  { path: '/console', page: () => import('./console/console-home'), plain: true },
  { path: '/console/releases', page: () => import('./releases/releases-page') },
]);
