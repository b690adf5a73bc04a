import { defineRoutes } from '@workation/shared/remote/define-routes';

export default defineRoutes('mf-subsidy', [
  { path: '/subsidy', page: () => import('./programmes/programmes-page'), plain: true },
  { path: '/subsidy/mine', page: () => import('./mine/my-stays-page'), plain: true },
  { path: '/subsidy/bookings/:id', page: () => import('./team/team-page'), plain: true },
  {
    path: '/subsidy/bookings/:id/quotation',
    page: () => import('./quotation/quotation-page'),
    plain: true,
  },
  { path: '/subsidy/invitation', page: () => import('./invitation/invitation-page'), plain: true },
  { path: '/subsidy/claims/:id', page: () => import('./claim/claim-page'), plain: true },
  { path: '/console/claims', page: () => import('./console/claims/queue-page'), plain: true },
  { path: '/console/claims/:id', page: () => import('./console/claims/review-page'), plain: true },
  {
    path: '/console/programmes',
    page: () => import('./console/programmes/programme-list-page'),
    plain: true,
  },
  {
    path: '/console/programmes/new',
    page: () => import('./console/programmes/programme-editor-page'),
    plain: true,
  },
  {
    path: '/console/programmes/:code/edit',
    page: () => import('./console/programmes/programme-editor-page'),
    plain: true,
  },
  {
    path: '/console/officers',
    page: () => import('./console/officers/officers-page'),
    plain: true,
  },
]);
