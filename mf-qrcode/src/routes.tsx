import { defineRemote } from '@workation/shared/remote/define-remote';

export default defineRemote({
  name: 'mf-qrcode',
  pages: [
    {
      path: '/qrcode/*',
      access: 'public',
      title: '예약 QR',
      data: ['/api/qr?code=*'],
      page: () => import('./pass/pass-page'),
      plain: true,
    },
    {
      path: '/console/desk',
      access: ['HOST'],
      title: '프런트 데스크',
      page: () => import('./desk/desk-page'),
    },
  ],
  menus: [
    {
      slot: 'console',
      group: '예약 운영',
      label: '프런트 데스크',
      path: '/console/desk',
      order: 30,
      access: ['HOST'],
    },
  ],
});
