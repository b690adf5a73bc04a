import { defineRoutes } from '@workation/shared/remote/define-routes';

export default defineRoutes('mf-qna', [
  {
    page: () => import('./inquiry/qna-layout'),
    plain: true,
    children: [
      { path: '/qna', page: () => import('./inquiry/inquiry-list-page') },
      { path: '/qna/list', page: () => import('./inquiry/inquiry-list-page') },
      { path: '/qna/register', page: () => import('./inquiry/inquiry-register-page') },
      { path: '/qna/detail/:id', page: () => import('./inquiry/inquiry-detail-page'), plain: true },
    ],
  },
  { path: '/notice', page: () => import('./notice/notice-list-page') },
  { path: '/notice/:id', page: () => import('./notice/notice-page'), plain: true },
  { path: '/partner', page: () => import('./application/partner-page') },
  { path: '/business', page: () => import('./application/business-page') },
  { path: '/terms', page: () => import('./legal/terms-page'), plain: true },
  { path: '/privacy', page: () => import('./legal/privacy-page'), plain: true },
  { path: '/console/inquiries', page: () => import('./console/answers/answer-queue-page') },
  { path: '/console/inquiries/:id', page: () => import('./console/answers/answer-page') },
  { path: '/console/notices', page: () => import('./console/notices/staff-notices-page') },
  { path: '/console/notices/:id', page: () => import('./console/notices/notice-editor-page') },
  { path: '/console/applications', page: () => import('./console/applications/applications-page') },
]);
