import { defineRoutes } from '@workation/shared/remote/define-routes';

export default defineRoutes('mf-subsidy', [
  { path: '/subsidy', page: () => import('./programmes/programmes-page') },
]);
