import { defineRoutes } from '@workation/shared/remote/define-routes';

export default defineRoutes('mf-qrcode', [
  { path: '/qrcode/*', page: () => import('./pass/pass-page'), plain: true },
  { path: '/console/desk', page: () => import('./desk/desk-page') },
]);
