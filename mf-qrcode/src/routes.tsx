import { defineRemote } from '@workation/shared/remote/define-remote';

export default defineRemote({
  name: 'mf-qrcode',
  pages: [
    {
      path: '/qrcode/*',
      access: 'public',
      title: '예약 QR',
      offline: true,
      data: ['/api/qr?code=*'],
      page: () => import('./pass/pass-page'),
      plain: true,
    },
    {
      path: '/console/desk',
      access: ['HOST', 'STAFF'],
      title: '프런트 데스크',
      page: () => import('./desk/desk-page'),
    },
    {
      path: '/console/staff',
      access: ['HOST'],
      title: '직원 관리',
      page: () => import('./staff/staff-page'),
    },
  ],
  menus: [
    {
      slot: 'console',
      group: '예약 운영',
      label: '프런트 데스크',
      path: '/console/desk',
      order: 30,
      access: ['HOST', 'STAFF'],
    },
    {
      slot: 'console',
      group: '예약 운영',
      label: '직원 관리',
      path: '/console/staff',
      order: 32,
      access: ['HOST'],
    },
  ],
});
