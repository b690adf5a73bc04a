import { daysBetween, nightsOf } from '@workation/shared/rules/dates';
import { isWeekendNight } from '@workation/shared/rules/refund';
import { type RawBuilder, sql } from 'kysely';
import type { RoomOffer } from './cheapest-rooms';
import type { Criteria } from './criteria';
import { roomCalendars } from './room-calendars';

/** An option's rooms that are free on every night of the stay, or with no dates, its most. */
function freeRooms({ stay, today }: Criteria): RawBuilder<number> {
  if (!stay) {
    return sql`
      select greatest(max(on_sale), options.default_rooms) as free
      from room_nights where option_id = options.id and night >= ${today}`;
  }
  const nights = daysBetween(stay.checkIn, stay.checkOut);
  return sql`
    select least(
      min(on_sale - held),
      case when count(*) < ${nights} then options.default_rooms end
    ) as free
    from room_nights
    where option_id = options.id and night >= ${stay.checkIn} and night < ${stay.checkOut}`;
}

/**
 * What one room of an option costs for the whole stay, by the rule of the catalog's `nightPrice`,
 * and whether the stay is as long as its arrival night asks.
 */
function stayTerms({ stay, holidays = [] }: Criteria): RawBuilder<unknown> {
  if (!stay) return sql`select options.price, true as is_long_enough`;
  const nights = nightsOf(stay.checkIn, stay.checkOut);
  const weekends = nights.filter((night) => isWeekendNight(night, { holidays }));
  const onWeekends = sql`coalesce(weekend_price, options.price)`;
  const undated = sql`case when night = any(${weekends}::date[]) then ${onWeekends} else options.price end`;
  return sql`
    select (${weekends.length}::integer * ${onWeekends}
        + ${nights.length - weekends.length}::integer * options.price
        + coalesce(sum(room_rates.price - ${undated}), 0))::integer as price,
      bool_or(night = ${stay.checkIn} and min_nights > ${nights.length}) is not true as is_long_enough
    from room_rates
    where option_id = options.id and night >= ${stay.checkIn} and night < ${stay.checkOut}`;
}

/** A search reads thousands, and lists of numbers are quicker to send than objects. */
export type OfferRow = [id: number, price: number, capacity: number, free: number];

export function toOffer([id, price, capacity, free]: OfferRow): RoomOffer {
  return { id, price, capacity, free };
}

const NO_ROOMS = sql`select null::json as offers`;

/** Whether the database can tell, by `rooms.beds`, that a package has no room for the party. */
export function countsBeds({ byOffice, flexible, stay, guests }: Criteria): boolean {
  return !byOffice && !flexible && (stay !== null || guests > 0);
}

/**
 * A package's `offers`: `OfferRow`s, or with flexible dates `RoomCalendar`s. The database works out
 * only those of its columns that a query uses.
 */
export function roomsOnOffer(criteria: Criteria): RawBuilder<unknown> {
  if (criteria.flexible && !criteria.byOffice) return roomCalendars(criteria.flexible);
  if (!countsBeds(criteria)) return NO_ROOMS;
  return sql`
    select sum(capacity * free) as beds,
      array_agg(array[options.id, terms.price, capacity, free]) as offers
    from businesses
    join options on options.business_id = businesses.id
    cross join lateral (${freeRooms(criteria)}) stock
    cross join lateral (${stayTerms(criteria)}) terms
    where package_id = packages.id and category = 'ACCOMMODATION' and capacity is not null
      and is_long_enough`;
}
