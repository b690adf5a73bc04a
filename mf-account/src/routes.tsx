import { defineRoutes } from '@workation/shared/remote/define-routes';

export default defineRoutes('mf-account', [
  { path: '/join', page: () => import('./join/join-page') },
  { path: '/login', page: () => import('./login/login-page') },
  {
    page: () => import('./mypage/mypage-layout'),
    children: [
      { path: '/mypage/booking', page: () => import('./booking/booking-list-page') },
      { path: '/mypage/booking/:id', page: () => import('./booking/booking-detail-page') },
    ],
  },
]);
