import { defineRoutes } from '@workation/shared/remote/define-routes';

export default defineRoutes('mf-packages', [
  {
    page: () => import('./hero/hero-layout'),
    plain: true,
    keepsScroll: true,
    children: [
      { path: '/', page: () => import('./home/home-page'), plain: true },
      { path: '/packages', page: () => import('./list/packages-page'), plain: true },
      { path: '/search', page: () => import('./search/search-page'), plain: true },
    ],
  },
  { path: '/packages/confirm', page: () => import('./confirm/confirm-page'), plain: true },
  { path: '/packages/:packageId', page: () => import('./detail/detail-page'), plain: true },
  { path: '/booking/:id/pay', page: () => import('./payment/pay-page'), plain: true },
  {
    path: '/booking/:id/pay/:outcome',
    page: () => import('./payment/payment-result-page'),
    plain: true,
  },
  { path: '/booking/:id/cancel', page: () => import('./cancellation/cancel-page') },
  { path: '/booking/:id/receipt', page: () => import('./payment/receipt-page'), plain: true },
  {
    path: '/console/dashboard',
    page: () => import('./console/dashboard/dashboard-page'),
    plain: true,
  },
  { path: '/console/bookings', page: () => import('./console/bookings/inbox-page') },
  { path: '/console/bookings/:id', page: () => import('./console/bookings/booking-page') },
  { path: '/console/refunds', page: () => import('./console/refunds/refund-queue-page') },
  { path: '/console/refund-rules', page: () => import('./console/refunds/refund-rules-page') },
  { path: '/console/packages', page: () => import('./console/packages/package-list-page') },
  { path: '/console/packages/:id', page: () => import('./console/packages/package-editor-page') },
  {
    path: '/console/packages/:id/preview',
    page: () => import('./console/packages/preview-page'),
    plain: true,
  },
  { path: '/console/stock', page: () => import('./console/stock/stock-page') },
]);
