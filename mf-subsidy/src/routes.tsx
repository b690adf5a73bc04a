import { defineRoutes } from '@workation/shared/remote/define-routes';

export default defineRoutes('mf-subsidy', [
  { path: '/subsidy', page: () => import('./programmes/programmes-page') },
  { path: '/subsidy/mine', page: () => import('./mine/my-stays-page'), plain: true },
  { path: '/subsidy/bookings/:id', page: () => import('./team/team-page') },
  { path: '/subsidy/bookings/:id/quotation', page: () => import('./quotation/quotation-page') },
  { path: '/subsidy/invitation', page: () => import('./invitation/invitation-page') },
  { path: '/subsidy/claims/:id', page: () => import('./claim/claim-page') },
  { path: '/console/claims', page: () => import('./console/claims/queue-page') },
  { path: '/console/claims/:id', page: () => import('./console/claims/review-page') },
  { path: '/console/programmes', page: () => import('./console/programmes/programme-list-page') },
  {
    path: '/console/programmes/new',
    page: () => import('./console/programmes/programme-editor-page'),
  },
  {
    path: '/console/programmes/:code/edit',
    page: () => import('./console/programmes/programme-editor-page'),
  },
  { path: '/console/officers', page: () => import('./console/officers/officers-page') },
]);
