import { asStaff, findBooking, findOwnBooking, readStaffBooking } from '../bookings';
import { type Router, type Services, Refusal } from '../platform';
import { openCardOrder, readCardOrder } from './card/card-order';
import { confirmCard, noteWebhook } from './card/confirm-card';
import { checkDeposit, readUncheckedDeposits } from './check-deposit';
import { readLedger, toPayment } from './ledger';
import { recordDeposit } from './record-deposit';
import { refundGoodwill } from './refunds/goodwill-refund';
import { saveRefundAccount } from './refunds/refund-account';
import { readRefundQueue } from './refunds/refund-queue';
import { markRefundSent, voidDeposit } from './refunds/settle-refund';
import { strikeDeposit } from './strike-deposit';

export function guestPaymentRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/booking/{id}/payments', async ({ caller, params }) =>
    readLedger(services, db, await findOwnBooking(db, params.id, caller.id)),
  );

  router.handle('POST /api/booking/{id}/card/order', async ({ caller, params, once }) => {
    const orderId = await once((trx) => openCardOrder(services, trx, caller.id, params.id));
    return readCardOrder(services, orderId);
  });

  router.handle('POST /api/booking/{id}/card/confirm', async ({ caller, params, body }) =>
    toPayment(await confirmCard(services, { memberId: caller.id, bookingId: params.id, ...body })),
  );

  router.handle('PUT /api/booking/{id}/refund-account', async ({ caller, params, body }) => {
    const booking = await findOwnBooking(db, params.id, caller.id);
    await saveRefundAccount(services, booking.id, body);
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
    const ledger = await readLedger(services, db, booking);
    const refunds = ledger.refunds.map((refund) => ({
      ...refund,
      paidTo: caller.role === 'OPERATOR' ? refund.paidTo : null,
    }));
    return { ...ledger, refunds, refundAccount: null };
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
      return readStaffBooking(services, caller, params.id);
    },
  );

  router.handle(
    'POST /api/console/bookings/{id}/deposit/strike',
    async ({ caller, params, body, once }) => {
      const strike = { staff: caller, bookingId: params.id, ...body };
      await once((trx) => strikeDeposit(services, trx, strike));
      return readStaffBooking(services, caller, params.id);
    },
  );

  router.handle(
    'POST /api/console/bookings/{id}/refund',
    async ({ caller, params, body, once }) => {
      const goodwill = { staff: caller, bookingId: params.id, ...body };
      await once((trx) => refundGoodwill(services, trx, goodwill));
      return readStaffBooking(services, caller, params.id);
    },
  );

  router.handle('GET /api/console/deposits', ({ query }) => readUncheckedDeposits(db, query));

  router.handle('POST /api/console/deposits/{id}/check', async ({ caller, params, once }) => {
    await once((trx) => checkDeposit(services, trx, { staff: caller, ...params }));
    return { message: '통장에 들어온 입금으로 확인했습니다.' };
  });

  router.handle('GET /api/console/refunds', ({ query }) => readRefundQueue(services, query));

  router.handle(
    'POST /api/console/refunds/{id}/complete',
    async ({ caller, params, body, once }) => {
      await once((trx) => markRefundSent(services, trx, { staff: caller, ...params, ...body }));
      return { message: '환불을 완료했습니다.' };
    },
  );

  router.handle('POST /api/console/refunds/{id}/void', async ({ caller, params, body, once }) => {
    await once((trx) => voidDeposit(services, trx, { staff: caller, ...params, ...body }));
    return { message: '입금 기록을 지웠습니다.' };
  });
}
