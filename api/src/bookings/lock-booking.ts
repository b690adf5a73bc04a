import { type Trx, Refusal } from '../platform';
import type { Booking } from './tables';

/** Whatever changes a booking, its money or its use takes this lock first. */
export async function lockBooking(trx: Trx, id: number): Promise<Booking> {
  const booking = await trx
    .selectFrom('bookings')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!booking) throw new Refusal('BOOKING-0001');
  return booking;
}
