import { defineRemote } from '@workation/shared/remote/define-remote';

export default defineRemote({
  name: 'mf-reviews',
  pages: [
    {
      path: '/mypage/reviews',
      access: 'member',
      title: '내 후기',
      data: ['/api/reviews/mine'],
      frame: 'mypage',
      page: () => import('./mine/my-reviews-page'),
      plain: true,
    },
    {
      path: '/console/reviews',
      access: ['HOST'],
      title: '후기 관리',
      page: () => import('./console/reviews-page'),
    },
  ],
  menus: [
    { slot: 'account', label: '내 후기', path: '/mypage/reviews', order: 35 },
    {
      slot: 'console',
      group: '고객 응대',
      label: '후기 관리',
      path: '/console/reviews',
      order: 61,
      access: ['HOST'],
    },
  ],
  extensions: [
    {
      slot: 'mf-packages.detail',
      component: () => import('./package/package-reviews'),
      plain: true,
    },
    { slot: 'mf-account.after-stay', component: () => import('./mine/stay-card'), plain: true },
  ],
});
