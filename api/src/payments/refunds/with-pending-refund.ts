import { type Booking, lockBooking } from '../../bookings';
import type { Services, Trx } from '../../platform';
import type { RefundRow } from '../tables';

/** Runs `change` under the booking's lock if the refund is still owed, and says whether it ran. */
export function withPendingRefund(
  { db }: Services,
  { id, bookingId, method }: Pick<RefundRow, 'id' | 'bookingId' | 'method'>,
  change: (trx: Trx, booking: Booking, refund: RefundRow) => Promise<void>,
): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const booking = await lockBooking(trx, bookingId);
    const refund = await trx
      .selectFrom('refunds')
      .selectAll()
      .where('id', '=', id)
      .where('method', '=', method)
      .where('status', '=', 'PENDING')
      .executeTakeFirst();
    if (refund) await change(trx, booking, refund);
    return refund !== undefined;
  });
}
