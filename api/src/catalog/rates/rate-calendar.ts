import type { RateCalendar } from '@workation/shared/contracts/catalog/packages';
import { type Day, addDays, nightsOf } from '@workation/shared/rules/dates';
import { type RefundPolicy, isWeekendNight } from '@workation/shared/rules/refund';
import { type Services, hook } from '../../platform';
import { minNightsFrom, nightPrice, ratesBetween } from './night-price';

/** One page of a calendar. */
const DAYS_SHOWN = 42;

export function describeDay(
  day: Day,
  calendar: Pick<RefundPolicy, 'holidays'>,
): RateCalendar['days'][number] {
  const holiday = calendar.holidays.find((each) => each.day === day)?.name ?? null;
  return { day, holiday, isWeekend: isWeekendNight(day, calendar) };
}

export async function readRateCalendar(
  services: Services,
  packageId: number,
  from: Day,
): Promise<RateCalendar> {
  const { db } = services;
  const until = addDays(from, DAYS_SHOWN);
  const days = nightsOf(from, until);
  const calendar = { holidays: await hook(services, 'holidays')(db) };
  const rooms = await db
    .selectFrom('businesses')
    .innerJoin('options', 'options.businessId', 'businesses.id')
    .select(['options.id', 'options.name', 'price', 'weekendPrice'])
    .select(ratesBetween(from, until).as('rates'))
    .where('packageId', '=', packageId)
    .where('category', '=', 'ACCOMMODATION')
    .orderBy('price')
    .orderBy('options.id')
    .execute();
  return {
    days: days.map((day) => describeDay(day, calendar)),
    rooms: rooms.map((room) => ({
      ...room,
      nights: days.map((night) => ({
        night,
        price: nightPrice(room, night, calendar),
        minNights: minNightsFrom(room, night),
      })),
    })),
  };
}
