import type { BookedLine } from '@workation/shared/contracts/subsidy/teams';
import { daysBetween } from '@workation/shared/rules/dates';
import { officeDaysOf } from '@workation/shared/rules/subsidy/stay';
import { type Booking, describeLine, readLines } from '../../bookings';
import type { Db } from '../../platform';
import type { Grant } from '../budget/grants';

export async function bookedLines(db: Db, booking: Booking): Promise<BookedLine[]> {
  const lines = await readLines(db, booking);
  const nights = daysBetween(booking.startDate, booking.endDate);
  return lines.map((line) => ({
    ...describeLine(line),
    nights: line.productCategory === 'ACCOMMODATION' ? nights : null,
  }));
}

/** Whether support depends on office hours, while the booking has no office to spend them in. */
export async function lacksOffice(db: Db, { rule, booking }: Grant): Promise<boolean> {
  if (officeDaysOf(rule, booking).length <= rule.allowedMissedDays) return false;
  const office = db
    .selectFrom('bookingOptions')
    .select('id')
    .where('bookingId', '=', booking.id)
    .where('productCategory', '=', 'OFFICE');
  return (await office.executeTakeFirst()) === undefined;
}
