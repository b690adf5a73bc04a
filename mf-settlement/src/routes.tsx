import { defineRemote } from '@workation/shared/remote/define-remote';

export default defineRemote({
  name: 'mf-settlement',
  pages: [
    {
      path: '/console/settlements',
      access: ['HOST'],
      title: '내 정산',
      page: () => import('./host/settlements-page'),
    },
    {
      path: '/console/settlements/coming',
      access: ['HOST'],
      title: '정산 예정',
      page: () => import('./host/coming-page'),
    },
    {
      path: '/console/settlements/:id',
      access: ['HOST'],
      title: '정산서',
      page: () => import('./statement/statement-page'),
    },
    {
      path: '/console/payouts',
      access: ['OPERATOR'],
      title: '정산 지급',
      page: () => import('./payouts/payouts-page'),
    },
    {
      path: '/console/deposits',
      access: ['OPERATOR'],
      title: '입금 대조',
      page: () => import('./deposits/deposits-page'),
    },
    {
      path: '/console/commissions',
      access: ['OPERATOR'],
      title: '수수료율',
      page: () => import('./commissions/commissions-page'),
    },
    {
      path: '/console/reconciliation',
      access: ['OPERATOR'],
      title: '장부 맞추기',
      page: () => import('./reconciliation/reconciliation-page'),
    },
  ],
  menus: [
    {
      slot: 'console',
      group: '정산',
      label: '내 정산',
      path: '/console/settlements',
      order: 70,
      access: ['HOST'],
    },
    {
      slot: 'console',
      group: '정산',
      label: '정산 지급',
      path: '/console/payouts',
      order: 71,
      access: ['OPERATOR'],
    },
    {
      slot: 'console',
      group: '정산',
      label: '입금 대조',
      path: '/console/deposits',
      order: 72,
      access: ['OPERATOR'],
    },
    {
      slot: 'console',
      group: '정산',
      label: '수수료율',
      path: '/console/commissions',
      order: 73,
      access: ['OPERATOR'],
    },
    {
      slot: 'console',
      group: '정산',
      label: '장부 맞추기',
      path: '/console/reconciliation',
      order: 74,
      access: ['OPERATOR'],
    },
  ],
});
