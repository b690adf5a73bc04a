import { type Booking, lockBooking } from '../../bookings';
import type { Services, Trx } from '../../platform';
import type { RefundRow } from '../tables';

type RefundId = Pick<RefundRow, 'id' | 'bookingId' | 'method'>;

/** Locks the refund's booking, and gives both if the refund is still owed by that method. */
export async function lockPendingRefund(
  trx: Trx,
  { id, bookingId, method }: RefundId,
): Promise<{ booking: Booking; refund: RefundRow } | undefined> {
  const booking = await lockBooking(trx, bookingId);
  const refund = await trx
    .selectFrom('refunds')
    .selectAll()
    .where('id', '=', id)
    .where('method', '=', method)
    .where('status', '=', 'PENDING')
    .executeTakeFirst();
  return refund && { booking, refund };
}

/** Runs `change` in a transaction of its own, if the refund is still owed. */
export function withPendingRefund(
  { db }: Services,
  which: RefundId,
  change: (trx: Trx, booking: Booking, refund: RefundRow) => Promise<void>,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const owed = await lockPendingRefund(trx, which);
    if (owed) await change(trx, owed.booking, owed.refund);
  });
}
