import { formatWon } from '@workation/shared/rules/price';
import { type Actor, type Booking, readDue, settleDue, tellGuest } from '../bookings';
import type { Services, Trx } from '../platform';
import { oweRefund } from './refunds/owe-refund';
import type { PaymentRow } from './tables';

/**
 * Accounts for money that has just arrived: it either pays exactly what is due, or is owed back
 * whole. `booking` must have been locked by `trx`.
 */
export async function receivePayment(
  services: Services,
  trx: Trx,
  booking: Booking,
  payment: PaymentRow,
  by: Actor,
): Promise<void> {
  const due = await readDue(services, trx, booking);
  if (due?.amount === payment.amount) {
    await trx
      .updateTable('payments')
      .set({ applied: true, changeId: due.change?.id })
      .where('id', '=', payment.id)
      .execute();
    await settleDue(services, trx, booking, { change: due.change, by });
    return;
  }
  const received = formatWon(payment.amount);
  await tellGuest(services, trx, booking, [
    '예약에 반영되지 않은 금액이 있습니다',
    due
      ? `받은 금액 ${received}이 결제 금액과 달라 돌려드립니다. ${formatWon(due.amount)}을 다시 결제해 주세요.`
      : `결제를 기다리지 않는 예약에 들어온 ${received}을 돌려드립니다.`,
  ]);
  const cause = due ? 'WRONG_AMOUNT' : 'NOT_DUE';
  await oweRefund(services, trx, booking, { payment, amount: payment.amount, cause });
}
