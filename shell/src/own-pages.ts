import type { RemoteDefinition } from '@workation/shared/release/definition';

/** The shell's own pages. They load as late as any remote's. */
export const ownPages: RemoteDefinition = {
  name: 'shell',
  pages: [
    {
      path: '/console',
      access: ['HOST', 'OFFICER', 'STAFF'],
      title: '관리 콘솔',
      page: () => import('./console/console-home'),
      plain: true,
    },
    {
      path: '/console/releases',
      access: ['OPERATOR'],
      title: '배포 관리',
      page: () => import('./releases/releases-page'),
    },
  ],
  menus: [
    {
      slot: 'account',
      label: '관리 콘솔',
      path: '/console',
      order: 90,
      access: ['HOST', 'OFFICER', 'STAFF'],
    },
    {
      slot: 'console',
      group: '시스템',
      label: '배포 관리',
      path: '/console/releases',
      order: 990,
      access: ['OPERATOR'],
    },
  ],
};
