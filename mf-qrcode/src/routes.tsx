import { defineRoutes } from '@workation/shared/remote/define-routes';

export default defineRoutes('mf-qrcode', [
  { path: '/qrcode/*', page: () => import('./pass/pass-page'), plain: true },
]);
