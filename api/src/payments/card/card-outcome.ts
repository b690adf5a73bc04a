import { SYSTEM, lockBooking, tellGuest } from '../../bookings';
import type { Services } from '../../platform';
import { receivePayment } from '../receive-payment';
import type { PaymentRow } from '../tables';
import type { TossPayment } from './toss-client';

/** Enters an approval once, however many of the browser, a webhook and the sweep report it. */
export function recordApproval(
  services: Services,
  { id, bookingId }: PaymentRow,
  approved: TossPayment,
): Promise<void> {
  const receiptUrl = approved.receipt?.url ?? '';
  return services.db.transaction().execute(async (trx) => {
    const booking = await lockBooking(trx, bookingId);
    const payment = await trx
      .updateTable('payments')
      .set({
        status: 'DONE',
        amount: approved.totalAmount,
        paymentKey: approved.paymentKey,
        receiptUrl: /^https?:\/\//.test(receiptUrl) ? receiptUrl : null,
        failure: null,
        updatedAt: services.clock.now(),
      })
      .where('id', '=', id)
      .where('status', '<>', 'DONE')
      .returningAll()
      .executeTakeFirst();
    if (payment) await receivePayment(services, trx, booking, payment, SYSTEM);
  });
}

/** `tell` is for a failure found after the guest has left the page. */
export function recordFailure(
  services: Services,
  { id, bookingId }: PaymentRow,
  failure: string,
  { tell } = { tell: false },
): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    const booking = await lockBooking(trx, bookingId);
    const failed = await trx
      .updateTable('payments')
      .set({ status: 'FAILED', failure, updatedAt: services.clock.now() })
      .where('id', '=', id)
      .where('status', '=', 'CONFIRMING')
      .returning('id')
      .executeTakeFirst();
    if (failed && tell) {
      await tellGuest(services, trx, booking, ['카드 결제가 이루어지지 않았습니다', failure]);
    }
  });
}
