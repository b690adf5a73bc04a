import { formatWon } from '@workation/shared/rules/price';
import { sql } from 'kysely';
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

async function isPartlyReturned(trx: Trx, paymentId: number): Promise<boolean> {
  const sent = await trx
    .selectFrom('refunds')
    .select('id')
    .where('paymentId', '=', paymentId)
    .where('status', '=', 'DONE')
    .executeTakeFirst();
  return sent !== undefined;
}

/** For the deposit that paid for a booking, when the money was never that booking's. */
export function strikeDeposit(services: Services, trx: Trx, strike: Decision): Promise<void> {
  const { staff, reason, version } = strike;
  return decide(services, trx, strike, '입금 기록 취소', async (booking) => {
    const [payment, ...later] = await trx
      .selectFrom('payments')
      .select(['id', 'method', 'amount'])
      .where('bookingId', '=', booking.id)
      .where('applied', '=', true)
      .orderBy(sql`change_id nulls first`)
      .execute();
    if (!payment) throw new Refusal('PAYMENT-0010');
    if (payment.method !== 'TRANSFER') {
      throw new Refusal(
        'PAYMENT-0010',
        '카드 결제는 지울 수 없습니다. 예약을 취소하면 환불됩니다.',
      );
    }
    assertMayUnpay(services, booking);
    if (later.length > 0 || (await isPartlyReturned(trx, payment.id))) {
      throw new Refusal(
        'PAYMENT-0010',
        '차액을 받았거나 일부를 이미 환불한 예약이라 입금 기록을 지울 수 없습니다. 받지 못한 금액은 예약자에게 따로 받아 주세요.',
      );
    }
    const effect = `지금 기록된 입금은 ${formatWon(payment.amount)}입니다.`;
    await assertStakesSeen(services, trx, booking, { version, effect });

    await strikeFromLedger(services, trx, payment.id, reason);
    await unpayBooking(services, trx, booking, { by: staffActor(staff), reason });
  });
}
