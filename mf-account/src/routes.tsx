import { defineRoutes } from '@workation/shared/remote/define-routes';

export default defineRoutes('mf-account', [
  { path: '/join', page: () => import('./join/join-page'), plain: true },
  { path: '/join/invitation', page: () => import('./invitation/invitation-page'), plain: true },
  { path: '/login', page: () => import('./login/login-page'), plain: true },
  { path: '/login/success', page: () => import('./social/login-success-page'), plain: true },
  { path: '/verify', page: () => import('./verify/verify-page'), plain: true },
  { path: '/password/forgot', page: () => import('./password/forgot-password-page'), plain: true },
  { path: '/password/reset', page: () => import('./password/reset-password-page'), plain: true },
  {
    page: () => import('./mypage/mypage-layout'),
    plain: true,
    children: [
      // The layout redirects this to the profile, whose code and data are then already here.
      { path: '/mypage', page: () => import('./profile/profile-page'), plain: true },
      { path: '/mypage/profile', page: () => import('./profile/profile-page'), plain: true },
      { path: '/mypage/booking', page: () => import('./booking/booking-list-page'), plain: true },
      {
        path: '/mypage/booking/:id',
        page: () => import('./booking/booking-detail-page'),
        plain: true,
      },
      { path: '/mypage/wishlist', page: () => import('./wishlist/wishlist-page'), plain: true },
      { path: '/mypage/settings', page: () => import('./settings/settings-page') },
    ],
  },
  { path: '/console/members', page: () => import('./console/members/members-page') },
  { path: '/console/audit', page: () => import('./console/audit/audit-page') },
]);
