import { daysBetween, nightsOf } from '@workation/shared/rules/dates';
import type { WeekendTest } from '@workation/shared/rules/subsidy/stay';
import { type RawBuilder, sql } from 'kysely';
import type { RoomOffer } from './cheapest-rooms';
import type { Criteria } from './criteria';

type Stays = NonNullable<Criteria['flexible']>;

/**
 * A kind of room over the nights of some flexible dates, which are numbered from 0. A search reads
 * tens of thousands of nights, and lists of numbers are several times quicker to send than objects.
 */
export interface RoomCalendar {
  id: number;
  price: number;
  weekendPrice: number | null;
  capacity: number;
  defaultRooms: number;
  rated: number[] | null;
  /** This and `minNights` go with `rated`, as `free` does with `stocked`. */
  rates: (number | null)[] | null;
  minNights: (number | null)[] | null;
  stocked: number[] | null;
  free: number[] | null;
}

function spanOf(stays: Stays): [from: string, until: string] {
  return [stays[0].checkIn, (stays.at(-1) ?? stays[0]).checkOut];
}

/** For a row of `packages`: its `RoomCalendar`s, as `offers`. */
export function roomCalendars(stays: Stays): RawBuilder<unknown> {
  const [from, until] = spanOf(stays);
  const numbers = sql`array_agg(night - ${from}::date)`;
  const within = sql`option_id = options.id and night >= ${from} and night < ${until}`;
  return sql`
    select json_agg(calendar) as offers from (
      select options.id, price, weekend_price as "weekendPrice", capacity,
        default_rooms as "defaultRooms", rates.*, stock.*
      from businesses
      join options on options.business_id = businesses.id
      cross join lateral (
        select ${numbers} as rated, array_agg(room_rates.price) as rates,
          array_agg(min_nights) as "minNights"
        from room_rates where ${within}) rates
      cross join lateral (
        select ${numbers} as stocked, array_agg(on_sale - held) as free
        from room_nights where ${within}) stock
      where package_id = packages.id and category = 'ACCOMMODATION' and capacity is not null
    ) calendar`;
}

function overlay(
  nights: number[],
  at: number[] | null,
  values: (number | null)[] | null,
): number[] {
  at?.forEach((night, index) => {
    const value = values?.[index];
    if (typeof value === 'number') nights[night] = value;
  });
  return nights;
}

/** Gives a function from a package's calendars to the rooms on offer for each of the stays. */
export function calendarReader(
  stays: Stays,
  isWeekend: WeekendTest,
): (calendars: readonly RoomCalendar[]) => RoomOffer[][] {
  const weekends = nightsOf(...spanOf(stays)).map(isWeekend);
  const length = daysBetween(stays[0].checkIn, stays[0].checkOut);

  return (calendars) => {
    const offers = stays.map((): RoomOffer[] => []);
    for (const room of calendars) {
      const { id, capacity } = room;
      const undated = weekends.map((is) => (is ? room.weekendPrice : null) ?? room.price);
      const prices = overlay(undated, room.rated, room.rates);
      const minNights = overlay([], room.rated, room.minNights);
      const left = overlay(
        weekends.map(() => room.defaultRooms),
        room.stocked,
        room.free,
      );
      offers.forEach((forStay, arrival) => {
        if ((minNights[arrival] ?? 1) > length) return;
        const offer = { id, capacity, price: 0, free: Infinity };
        for (let night = arrival; night < arrival + length; night++) {
          offer.price += prices[night] ?? 0;
          offer.free = Math.min(offer.free, left[night] ?? 0);
        }
        forStay.push(offer);
      });
    }
    return offers;
  };
}
