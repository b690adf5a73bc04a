import { defineRemote } from '@workation/shared/remote/define-remote';

export default defineRemote({
  name: 'mf-reviews',
  pages: [
    {
      path: '/reviews',
      access: 'public',
      title: '새 영역',
      page: () => import('./welcome/welcome-page'),
      plain: true,
    },
  ],
  menus: [],
  extensions: [],
});
