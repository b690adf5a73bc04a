import { type Db, Refusal } from '../platform';
import type { Staff } from './actor';
import type { Booking } from './tables';

// Someone else's booking is answered like a missing one, so that numbers reveal nothing.

export async function findBooking(db: Db, id: number): Promise<Booking> {
  const booking = await db
    .selectFrom('bookings')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!booking) throw new Refusal('BOOKING-0001');
  return booking;
}

export function asGuest(booking: Booking, memberId: number): Booking {
  if (booking.memberId !== memberId) throw new Refusal('BOOKING-0001');
  return booking;
}

export function asStaff(booking: Booking, { id, role }: Staff): Booking {
  if (role !== 'OPERATOR' && booking.hostId !== id) throw new Refusal('BOOKING-0001');
  return booking;
}

export async function findOwnBooking(db: Db, id: number, memberId: number): Promise<Booking> {
  return asGuest(await findBooking(db, id), memberId);
}
