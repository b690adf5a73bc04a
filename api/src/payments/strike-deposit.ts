import { formatWon } from '@workation/shared/rules/price';
import {
  type Decision,
  assertMayUnpay,
  assertStakesSeen,
  decide,
  staffActor,
  unpayBooking,
} from '../bookings';
import { type Services, type Trx, Refusal } from '../platform';

/** Enters that a deposit never came, so that nothing is held or owed for it. */
export async function strikeFromLedger(
  { clock }: Services,
  trx: Trx,
  paymentId: number,
  reason: string | undefined,
): Promise<void> {
  await trx
    .updateTable('payments')
    .set({
      status: 'FAILED',
      applied: false,
      failure: '잘못 기록된 입금입니다.',
      updatedAt: clock.now(),
    })
    .where('id', '=', paymentId)
    .execute();
  await trx
    .updateTable('refunds')
    .set({ status: 'VOID', note: reason })
    .where('paymentId', '=', paymentId)
    .execute();
}

/** For the deposit that paid for a booking, when the money was never that booking's. */
export function strikeDeposit(services: Services, trx: Trx, strike: Decision): Promise<void> {
  const { staff, reason, version } = strike;
  return decide(services, trx, strike, '입금 기록 취소', async (booking) => {
    const payment = await trx
      .selectFrom('payments')
      .select(['id', 'method', 'amount'])
      .where('bookingId', '=', booking.id)
      .where('applied', '=', true)
      .executeTakeFirst();
    if (!payment) throw new Refusal('PAYMENT-0010');
    if (payment.method !== 'TRANSFER') {
      throw new Refusal(
        'PAYMENT-0010',
        '카드 결제는 지울 수 없습니다. 예약을 취소하면 환불됩니다.',
      );
    }
    assertMayUnpay(services, booking);
    const effect = `지금 기록된 입금은 ${formatWon(payment.amount)}입니다.`;
    await assertStakesSeen(services, trx, booking, { version, effect });

    await strikeFromLedger(services, trx, payment.id, reason);
    await unpayBooking(services, trx, booking, { by: staffActor(staff), reason });
  });
}
