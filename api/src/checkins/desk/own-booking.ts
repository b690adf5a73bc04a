import { lockBooking } from '../../bookings/lock-booking';
import type { Booking } from '../../bookings/tables';
import type { Db } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Caller } from '../../platform/router';

export type Staff = Pick<Caller, 'id' | 'role'>;

export function assertOwnBooking(staff: Staff, booking: Booking): void {
  if (staff.role !== 'OPERATOR' && booking.hostId !== staff.id) throw new Refusal('CHECKIN-0006');
}

/** Every desk write holds this lock, as cancelling does, so they happen one at a time. */
export async function lockOwnBooking(trx: Db, staff: Staff, id: number): Promise<Booking> {
  const booking = await lockBooking(trx, id);
  assertOwnBooking(staff, booking);
  return booking;
}
