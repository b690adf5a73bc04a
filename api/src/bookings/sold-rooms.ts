import type { Day } from '@workation/shared/rules/dates';
import { type RawBuilder, sql } from 'kysely';
import type { RoomNight } from '../catalog';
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

/** For a room's row of `booking_options`. A room that was added during the stay has fewer nights. */
export const roomsOnNight = (night: RawBuilder<Day>): RawBuilder<number> => sql`(
  case when parts is null then booking_options.quantity else (
    select coalesce(sum(part.quantity), 0)
    from jsonb_to_recordset(parts) as part (night date, quantity integer)
    where part.night = ${night}) end)`;

export async function soldRooms(
  db: Db,
  packageId: number,
  from: Day,
  until: Day,
): Promise<RoomNight[]> {
  const { rows } = await sql<RoomNight>`
    select option_id, start_date + n as night, ${roomsOnNight(sql`start_date + n`)} as quantity
    from bookings
    join booking_options on booking_id = bookings.id and product_category = 'ACCOMMODATION'
    cross join generate_series(0, ${SOLD_UNTIL} - start_date - 1) as n
    where package_id = ${packageId} and paid_at is not null
      and start_date < ${until} and end_date > ${from}`.execute(db);
  return rows;
}
