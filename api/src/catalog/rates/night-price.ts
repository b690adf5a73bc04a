import type { Day } from '@workation/shared/rules/dates';
import { type RefundPolicy, isWeekendNight } from '@workation/shared/rules/refund';
import { type RawBuilder, sql } from 'kysely';

export interface RatedRoom {
  price: number;
  weekendPrice: number | null;
  rates: Partial<Record<Day, { price: number | null; minNights: number | null }>>;
}

/** For a row of `options`: its `rates` from one night to the eve of `until`. */
export function ratesBetween(from: Day, until: Day): RawBuilder<RatedRoom['rates']> {
  return sql`(
    select coalesce(json_object_agg(night,
      json_build_object('price', room_rates.price, 'minNights', min_nights)), '{}')
    from room_rates where option_id = options.id and night >= ${from} and night < ${until})`;
}

/** The rate for that date, else the weekend price on a weekend night, else the base price. */
export function nightPrice(
  room: RatedRoom,
  night: Day,
  calendar: Pick<RefundPolicy, 'holidays'>,
): number {
  const weekendPrice = isWeekendNight(night, calendar) ? room.weekendPrice : null;
  return room.rates[night]?.price ?? weekendPrice ?? room.price;
}

/** A minimum stay belongs to the arrival night. */
export function minNightsFrom(room: RatedRoom, arrival: Day): number {
  return room.rates[arrival]?.minNights ?? 1;
}
