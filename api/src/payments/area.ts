import type { Area, PageSources, Services } from '../platform';
import { CARD_LOOKUP_QUEUE, lookUpCard } from './card/reconcile-card';
import { refundCard } from './card/refund-card';
import { reconcileCards, retryCardRefunds } from './card/sweeps';
import { checkPaymentSettings } from './check-settings';
import payments from './migrations/0400-payments';
import standIn from './migrations/0401-toss-stand-in';
import depositKeys from './migrations/0402-deposit-keys';
import paidAccounts from './migrations/0403-paid-accounts';
import outsideRefunds from './migrations/0404-outside-refunds';
import severalPayments from './migrations/0410-several-payments';
import { moneyStates } from './money-states';
import { paperRoutes } from './papers/routes';
import { paymentsPrivacy } from './privacy';
import { CARD_REFUND_QUEUE, refreshFlag, refundExcess } from './refunds/owe-refund';
import { guestPaymentRoutes, staffPaymentRoutes } from './routes';

function tossSources({ settings }: Services): PageSources {
  if (!settings.TOSS_CLIENT_KEY) return {};
  const hosts = ['https://*.tosspayments.com', new URL(settings.TOSS_SDK_URL).origin];
  return { 'script-src': hosts, 'connect-src': hosts, 'frame-src': hosts, 'form-action': hosts };
}

export const paymentsArea: Area = {
  name: 'payments',
  migrations: {
    '0400-payments': payments,
    '0401-toss-stand-in': standIn,
    '0402-deposit-keys': depositKeys,
    '0403-paid-accounts': paidAccounts,
    '0404-outside-refunds': outsideRefunds,
    '0410-several-payments': severalPayments,
  },
  routes(router, services) {
    guestPaymentRoutes(router, services);
    staffPaymentRoutes(router, services);
    paperRoutes(router, services);
  },
  async listen(services) {
    checkPaymentSettings(services);
    services.events.on('booking.moved', async (trx, { booking, from, to }) => {
      if (from === '결제완료' && booking.paymentFlag) await refreshFlag(trx, booking.id);
      if (to === '환불대기') await refundExcess(services, trx, booking, 'CANCELLATION');
    });
    services.events.on('booking.changed', (trx, { booking }) =>
      refundExcess(services, trx, booking, 'CHANGE'),
    );
    await services.jobs.work<{ id: number }>(CARD_REFUND_QUEUE, ({ id }) =>
      refundCard(services, id),
    );
    await services.jobs.work<{ id: number }>(CARD_LOOKUP_QUEUE, ({ id }) =>
      lookUpCard(services, id),
    );
  },
  hooks: { moneyStates },
  sweeps: { reconcileCards, retryCardRefunds },
  privacy: paymentsPrivacy,
  pageSources: tossSources,
};
