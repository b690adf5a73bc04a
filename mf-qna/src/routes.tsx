import { defineRoutes } from '@workation/shared/remote/define-routes';

export default defineRoutes('mf-qna', [
  { path: '/qna', page: () => import('./inquiry/inquiry-list-page') },
]);
