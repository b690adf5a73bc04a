import type { Day } from '@workation/shared/rules/dates';
import { sql } from 'kysely';
import type { SoldRooms } from '../catalog';
import { type Db, seoulDayOf } from '../platform';

/**
 * For a row of `bookings` that was paid: the day after its last sold night. A cancellation gives
 * back the nights from its own day on, and cannot unsell those that are over.
 */
export const SOLD_UNTIL = sql<Day>`(
  case when bookings.status in ('결제완료', '이용완료') then end_date
  else least(end_date, coalesce((
    select min(${seoulDayOf('booking_moves.created_at')}) from booking_moves
    where booking_moves.booking_id = bookings.id and booking_moves.status in ('취소', '환불대기')
  ), start_date)) end)`;

export function soldRooms(db: Db, packageId: number, from: Day, until: Day): Promise<SoldRooms[]> {
  return db
    .selectFrom('bookings')
    .innerJoin('bookingOptions', 'bookingOptions.bookingId', 'bookings.id')
    .select(['optionId', 'quantity', 'startDate', SOLD_UNTIL.as('endDate')])
    .where('packageId', '=', packageId)
    .where('paidAt', 'is not', null)
    .where('productCategory', '=', 'ACCOMMODATION')
    .where('startDate', '<', until)
    .where('endDate', '>', from)
    .execute();
}
