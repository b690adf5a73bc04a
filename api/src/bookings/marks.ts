import { sql } from 'kysely';
import type { Trx } from '../platform';

/** Once a subsidy claim is filed, the guest can no longer cancel. */
export async function markClaimFiled(trx: Trx, bookingId: number): Promise<void> {
  await trx.updateTable('bookings').set({ claimFiled: true }).where('id', '=', bookingId).execute();
}

/** Shows a sentence about stray money to the guest and to staff; null takes it down. */
export async function flagPayment(
  trx: Trx,
  bookingId: number,
  paymentFlag: string | null,
): Promise<void> {
  await trx.updateTable('bookings').set({ paymentFlag }).where('id', '=', bookingId).execute();
}

/** For money that went back without the booking's asking. */
export async function addOutsideRefund(trx: Trx, bookingId: number, amount: number): Promise<void> {
  const left = sql`total_price + change_fees - goodwill`;
  await trx
    .updateTable('bookings')
    .set({ refundAmount: sql`least(${left}, coalesce(refund_amount, 0) + ${amount})` })
    .where('id', '=', bookingId)
    .execute();
}

/** Keeps the rooms of an unpaid booking, or of its unpaid change, until at least `until`. */
export async function extendDeadline(trx: Trx, bookingId: number, until: Date): Promise<void> {
  await trx
    .updateTable('bookings')
    .set({ deadline: until })
    .where('id', '=', bookingId)
    .where('deadline', '<', until)
    .execute();
  await trx
    .updateTable('bookingChanges')
    .set({ deadline: until })
    .where('bookingId', '=', bookingId)
    .where('deadline', '<', until)
    .execute();
}
