import { type Booking, lockBooking } from '../../bookings';
import { type Caller, type Trx, Refusal } from '../../platform';

export type Staff = Pick<Caller, 'id' | 'role'>;

export function assertOwnBooking(staff: Staff, booking: Booking): void {
  if (staff.role !== 'OPERATOR' && booking.hostId !== staff.id) throw new Refusal('CHECKIN-0006');
}

/** Every desk write holds this lock, as cancelling does, so they happen one at a time. */
export async function lockOwnBooking(trx: Trx, staff: Staff, id: number): Promise<Booking> {
  const booking = await lockBooking(trx, id);
  assertOwnBooking(staff, booking);
  return booking;
}
