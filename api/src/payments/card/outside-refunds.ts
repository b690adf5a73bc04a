import { randomUUID } from 'node:crypto';
import { formatWon } from '@workation/shared/rules/price';
import { type Booking, SYSTEM, addOutsideRefund, lockBooking } from '../../bookings';
import { notifyOperators } from '../../members';
import { type Services, type Trx, audit } from '../../platform';
import { completeRefund, refreshFlag, sumOf } from '../refunds/owe-refund';
import type { PaymentRow, RefundRow } from '../tables';
import type { TossPayment } from './toss-client';

/**
 * A refund that waits for a transfer must not be paid a second time. Gives how much of `returned`
 * the booking had not asked for, and how much needs a row of its own.
 */
async function offsetTransfers(
  services: Services,
  trx: Trx,
  transfers: RefundRow[],
  returned: number,
): Promise<{ unasked: number; unrecorded: number }> {
  let rest = returned;
  for (const transfer of transfers) {
    const change = trx.updateTable('refunds').where('id', '=', transfer.id);
    if (rest < transfer.amount) {
      await change.set({ amount: transfer.amount - rest }).execute();
      return { unasked: 0, unrecorded: rest };
    }
    await change.set({ method: 'CARD', note: null }).execute();
    const booking = await lockBooking(trx, transfer.bookingId);
    await completeRefund(services, trx, booking, { ...transfer, method: 'CARD' }, SYSTEM);
    rest -= transfer.amount;
  }
  return { unasked: rest, unrecorded: rest };
}

async function alertOperators(
  services: Services,
  trx: Trx,
  booking: Booking,
  amount: number,
): Promise<void> {
  const what = `토스페이먼츠에서 ${formatWon(amount)}이 직접 취소되어 환불 내역에 기록했습니다.`;
  const next =
    booking.status === '결제완료'
      ? '예약과 패스는 그대로 살아 있습니다. 이용하지 않는 예약이라면 취소해 주세요.'
      : '같은 금액을 계좌로도 보내지 않았는지 확인해 주세요.';
  await notifyOperators(services, trx, {
    topic: 'booking',
    title: '결제사에서 취소된 카드 결제가 있습니다',
    body: `${booking.packageName} (예약번호 ${booking.id})\n${what} ${next}`,
    path: `/console/bookings/${booking.id}`,
  });
  const entry = { action: '결제사 취소', target: `예약 ${booking.id}`, detail: formatWon(amount) };
  await audit(services, trx, { actorId: null, ...entry });
}

/**
 * Enters whatever Toss has returned beyond what the ledger knows of. It goes by the balance, so
 * repeated and stale reports add nothing. The booking stays as it is: that is the operator's to decide.
 */
export async function recordOutsideRefund(
  services: Services,
  { id: paymentId, bookingId }: Pick<PaymentRow, 'id' | 'bookingId'>,
  { totalAmount, balanceAmount }: TossPayment,
): Promise<void> {
  if (balanceAmount === totalAmount) return;
  await services.db.transaction().execute(async (trx) => {
    const booking = await lockBooking(trx, bookingId);
    const ofPayment = trx.selectFrom('refunds').selectAll().where('paymentId', '=', paymentId);
    const refunds = await ofPayment.orderBy('id').execute();
    const toCard = refunds.filter(({ method }) => method === 'CARD');
    const unknown = totalAmount - balanceAmount - sumOf(toCard);
    if (unknown <= 0) return;

    const transfers = refunds.filter(
      ({ method, status }) => method === 'TRANSFER' && status === 'PENDING',
    );
    const { unasked, unrecorded: amount } = await offsetTransfers(
      services,
      trx,
      transfers,
      unknown,
    );
    if (amount > 0) {
      const now = services.clock.now();
      await trx
        .insertInto('refunds')
        .values({
          bookingId,
          paymentId,
          amount,
          method: 'CARD',
          status: 'DONE',
          cause: 'OUTSIDE',
          requestKey: randomUUID(),
          createdAt: now,
          completedAt: now,
        })
        .execute();
    }
    const payment = trx.selectFrom('payments').select('applied').where('id', '=', paymentId);
    if (unasked > 0 && (await payment.executeTakeFirstOrThrow()).applied) {
      await addOutsideRefund(trx, bookingId, unasked);
    }
    await refreshFlag(trx, bookingId);
    await alertOperators(services, trx, booking, unknown);
  });
}
