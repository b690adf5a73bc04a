import { randomUUID } from 'node:crypto';
import { formatWon } from '@workation/shared/rules/price';
import { sql } from 'kysely';
import {
  type Actor,
  type Booking,
  describeRefundSent,
  flagPayment,
  moneyKept,
  moveBooking,
  tellGuest,
} from '../../bookings';
import type { Services, Trx } from '../../platform';
import type { PaymentRow, RefundRow } from '../tables';
import { askForRefundAccount, maskAccount, openAccount, readSealedAccount } from './refund-account';

export const CARD_REFUND_QUEUE = 'card-refunds';

/** Money that never paid for anything. */
const STRAY_CAUSES: RefundRow['cause'][] = ['WRONG_AMOUNT', 'NOT_DUE'];

/** For a row of `payments`: what no refund has taken or will take. */
export const LEFT_OF_PAYMENT = sql<number>`(payments.amount - (
  select coalesce(sum(amount), 0) from refunds
  where payment_id = payments.id and refunds.status <> 'VOID'))::bigint`;

interface Debt extends Pick<RefundRow, 'amount' | 'cause'> {
  payment: PaymentRow;
}

export const sumOf = (refunds: { amount: number }[]): number =>
  refunds.reduce((sum, { amount }) => sum + amount, 0);

/**
 * Keeps the booking's flag in step with the stray money that is still to be returned, and with what
 * the provider returned for a stay that still stands.
 */
export async function refreshFlag(trx: Trx, bookingId: number): Promise<void> {
  const refunds = await trx
    .selectFrom('refunds')
    .innerJoin('bookings', 'bookings.id', 'refunds.bookingId')
    .select(['amount', 'cause', 'refunds.status', 'bookings.status as stay'])
    .where('bookingId', '=', bookingId)
    .where('cause', 'in', [...STRAY_CAUSES, 'OUTSIDE'])
    .execute();
  const strays = refunds.filter(({ status }) => status === 'PENDING');
  const outside = refunds.filter(({ cause, stay }) => cause === 'OUTSIDE' && stay === '결제완료');
  const why = strays.every(({ cause }) => cause === 'WRONG_AMOUNT')
    ? '결제 금액과 다르게'
    : '결제 기한이 지난 뒤나 중복으로';
  const sentences = [
    strays.length > 0 &&
      `${why} 들어온 ${formatWon(sumOf(strays))}은 예약에 반영되지 않고 환불됩니다.`,
    outside.length > 0 &&
      `카드 결제 중 ${formatWon(sumOf(outside))}이 결제사에서 취소되었습니다. 예약은 유지되고 있습니다.`,
  ];
  await flagPayment(trx, bookingId, sentences.filter(Boolean).join(' ') || null);
}

/** Enters a debt in the ledger. A card's is paid by a job, a transfer's by an operator. */
export async function oweRefund(
  services: Services,
  trx: Trx,
  booking: Booking,
  { payment, amount, cause }: Debt,
): Promise<void> {
  const { id } = await trx
    .insertInto('refunds')
    .values({
      bookingId: booking.id,
      paymentId: payment.id,
      method: payment.method,
      status: 'PENDING',
      cause,
      amount,
      requestKey: randomUUID(),
      createdAt: services.clock.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (STRAY_CAUSES.includes(cause)) await refreshFlag(trx, booking.id);
  if (payment.method === 'CARD') await services.jobs.send(trx, CARD_REFUND_QUEUE, { id });
  else await askForRefundAccount(services, trx, booking);
}

/** Owes back whatever the ledger holds beyond what the booking keeps, newest payment first. */
export async function refundExcess(
  services: Services,
  trx: Trx,
  booking: Booking,
  cause: 'CANCELLATION' | 'CHANGE' | 'GOODWILL',
): Promise<void> {
  const payments = await trx
    .selectFrom('payments')
    .selectAll()
    .select(LEFT_OF_PAYMENT.as('left'))
    .where('bookingId', '=', booking.id)
    .where('applied', '=', true)
    .orderBy(sql`change_id desc nulls last`)
    .execute();
  let excess = payments.reduce((sum, { left }) => sum + left, 0) - moneyKept(booking);
  for (const payment of payments) {
    const amount = Math.min(excess, payment.left);
    if (amount <= 0) continue;
    await oweRefund(services, trx, booking, { payment, amount, cause });
    excess -= amount;
  }
}

async function isCancellationOwed(trx: Trx, bookingId: number): Promise<boolean> {
  const owed = await trx
    .selectFrom('refunds')
    .select('id')
    .where('bookingId', '=', bookingId)
    .where('cause', '=', 'CANCELLATION')
    .where('status', '=', 'PENDING')
    .executeTakeFirst();
  return owed !== undefined;
}

/** Records that the money has gone back. `booking` must have been locked by `trx`. */
export async function completeRefund(
  services: Services,
  trx: Trx,
  booking: Booking,
  refund: RefundRow,
  by: Actor,
): Promise<void> {
  const sealedPaidAccount =
    refund.method === 'TRANSFER' ? await readSealedAccount(trx, booking.id) : null;
  const paidTo = sealedPaidAccount && maskAccount(openAccount(services, sealedPaidAccount));
  await trx
    .updateTable('refunds')
    .set({ status: 'DONE', completedAt: services.clock.now(), sealedPaidAccount })
    .where('id', '=', refund.id)
    .execute();
  if (refund.cause === 'CANCELLATION' && !(await isCancellationOwed(trx, booking.id))) {
    await moveBooking(services, trx, booking, { to: '환불', by, paidTo, sent: refund.amount });
    return;
  }
  await refreshFlag(trx, booking.id);
  const returned = describeRefundSent(refund.amount, paidTo);
  await tellGuest(services, trx, booking, ['환불이 완료되었습니다', returned]);
}
