import { type Day, MAX_NIGHTS, addDays } from '@workation/shared/rules/dates';
import { type RawBuilder, sql } from 'kysely';
import { firstUnsettledNight } from '../../catalog';
import { type Db, seoulDayOf } from '../../platform';
import { SOLD_UNTIL, roomsOnNight } from '../sold-rooms';

export interface Span {
  first: Day;
  /** The day after the last. */
  end: Day;
  today: Day;
  /** Whose figures these are. Null stands for every host. */
  hostId: number | null;
}

export interface Occupancy {
  day: Day;
  roomsOnSale: number;
  roomsSold: number;
}

export const isHost = ({ hostId }: Span, host: RawBuilder<number>): RawBuilder<boolean> =>
  hostId === null ? sql`true` : sql`${host} = ${hostId}`;

/** Settled nights as they were, and later ones from the defaults and the nights that differ. */
function offered(span: Span): RawBuilder<unknown> {
  const { first, end, today } = span;
  const mine = isHost(span, sql`host_id`);
  return sql`
    with rooms as materialized (
      select options.id, default_rooms, ${firstUnsettledNight(today)} as since
      from packages
      join businesses on package_id = packages.id and category = 'ACCOMMODATION'
      join options on business_id = businesses.id
      where ${mine} and status = 'PUBLISHED'
    )
    select night, rooms as on_sale, 0 as sold from past_nights
    where ${mine} and published and night >= ${first} and night < least(${end}::date, ${today})
    union all
    select since + n, usual, 0
    from (select greatest(since, ${first}) as since, sum(default_rooms) as usual from rooms group by 1) defaults,
      generate_series(0, ${end}::date - since - 1) as n
    union all
    select night, on_sale - default_rooms, 0 from room_nights join rooms on rooms.id = option_id
    where night >= ${first} and night < ${end} and night >= since`;
}

/** A package that is off sale offers just the rooms that it has sold. */
function sold(span: Span): RawBuilder<unknown> {
  const { first, end, today } = span;
  const wasOnSale = sql`coalesce(published,
    packages.status = 'PUBLISHED' and start_date + n >= least(${seoulDayOf('packages.created_at')}, ${today}))`;
  return sql`
    select start_date + n, case when ${wasOnSale} then 0 else that_night.rooms end, that_night.rooms
    from bookings
    join packages on packages.id = bookings.package_id
    join booking_options on booking_id = bookings.id and product_category = 'ACCOMMODATION'
    cross join generate_series(0, ${SOLD_UNTIL} - start_date - 1) as n
    cross join lateral (select ${roomsOnNight(sql`start_date + n`)} as rooms) that_night
    left join past_nights
      on past_nights.package_id = packages.id and night = start_date + n and night < ${today}
    where ${isHost(span, sql`coalesce(past_nights.host_id, packages.host_id)`)}
      and paid_at is not null and start_date >= ${addDays(first, -MAX_NIGHTS)} and start_date < ${end}`;
}

/** A night's rooms, sold or not, count for whoever led their package on that night. */
export async function readOccupancy(db: Db, span: Span): Promise<Map<Day, Occupancy>> {
  const { rows } = await sql<Occupancy>`
    select night as day, sum(on_sale)::bigint as rooms_on_sale, sum(sold)::bigint as rooms_sold
    from ((${offered(span)}) union all (${sold(span)})) as counted
    group by night`.execute(db);
  return new Map(rows.map((row) => [row.day, row]));
}
