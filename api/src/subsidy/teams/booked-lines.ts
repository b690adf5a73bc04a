import type { BookedLine } from '@workation/shared/contracts/subsidy/teams';
import { daysBetween } from '@workation/shared/rules/dates';
import type { Booking } from '../../bookings';
import type { Db } from '../../platform';

export async function bookedLines(db: Db, booking: Booking): Promise<BookedLine[]> {
  const lines = await db
    .selectFrom('bookingOptions')
    .selectAll()
    .where('bookingId', '=', booking.id)
    .orderBy('id')
    .execute();
  const nights = daysBetween(booking.startDate, booking.endDate);
  return lines.map((line) => ({
    ...line,
    nights: line.productCategory === 'ACCOMMODATION' ? nights : null,
  }));
}
