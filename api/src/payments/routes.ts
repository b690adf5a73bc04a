import { asStaff, findBooking, findOwnBooking, readStaffBooking } from '../bookings';
import { type Router, type Services, Refusal } from '../platform';
import { openCardOrder } from './card/card-order';
import { confirmCard, noteWebhook } from './card/confirm-card';
import { readLedger, toPayment } from './ledger';
import { recordDeposit } from './record-deposit';
import { saveRefundAccount } from './refunds/refund-account';
import { markRefundSent, readRefundQueue, voidDeposit } from './refunds/refund-queue';

export function guestPaymentRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/booking/{id}/payments', async ({ caller, params }) =>
    readLedger(services, db, await findOwnBooking(db, params.id, caller.id)),
  );

  router.handle('POST /api/booking/{id}/card/order', ({ caller, params }) =>
    openCardOrder(services, caller.id, params.id),
  );

  router.handle('POST /api/booking/{id}/card/confirm', async ({ caller, params, body }) =>
    toPayment(await confirmCard(services, { memberId: caller.id, bookingId: params.id, ...body })),
  );

  router.handle('PUT /api/booking/{id}/refund-account', async ({ caller, params, body }) => {
    const booking = await findOwnBooking(db, params.id, caller.id);
    await saveRefundAccount(services, booking, body);
    return readLedger(services, db, booking);
  });

  router.handle('POST /api/payments/toss/webhook', async ({ body }) => {
    if (body.data) await noteWebhook(services, body.data.orderId);
    return { message: '접수했습니다.' };
  });
}

export function staffPaymentRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/bookings/{id}/payments', async ({ caller, params }) => {
    const booking = asStaff(await findBooking(db, params.id), caller);
    // Only the operator who sends a refund has any need of the guest's account.
    return { ...(await readLedger(services, db, booking)), refundAccount: null };
  });

  router.handle(
    'POST /api/console/bookings/{id}/deposit',
    async ({ caller, params, body, once }) => {
      const deposit = { staff: caller, bookingId: params.id, ...body };
      await once((trx) => recordDeposit(services, trx, deposit), {
        essence: body.amount,
        within: params.id,
        mismatch: () =>
          new Refusal(
            'PAYMENT-0006',
            '같은 요청으로 다른 금액이 이미 기록되었습니다. 입금 내역을 확인해 주세요.',
          ),
      });
      return readStaffBooking(services, await findBooking(db, params.id));
    },
  );

  router.handle('GET /api/console/refunds', ({ query }) => readRefundQueue(services, query));

  router.handle('POST /api/console/refunds/{id}/complete', async ({ caller, params }) => {
    await markRefundSent(services, caller, params.id);
    return { message: '환불을 완료했습니다.' };
  });

  router.handle('POST /api/console/refunds/{id}/void', async ({ caller, params, body }) => {
    await voidDeposit(services, caller, params.id, body.reason);
    return { message: '입금 기록을 지웠습니다.' };
  });
}
