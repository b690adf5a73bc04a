import type { MonthStock } from '@workation/shared/contracts/catalog-console';
import { addDays } from '@workation/shared/rules/dates';
import { daysOfMonth } from '@workation/shared/rules/months';
import { type Services, hook } from '../../platform';
import { minNightsFrom, nightPrice, ratesBetween } from '../rates/night-price';
import { describeDay } from '../rates/rate-calendar';
import { readRatesVersion } from '../rates/set-rates';
import type { PackageRow } from './own-package';
import { readBlocks } from './room-blocks';
import { readStockVersion } from './stock-version';

export function readMonthStock(
  services: Services,
  { id, name }: PackageRow,
  month: string,
): Promise<MonthStock> {
  const days = daysOfMonth(month);
  const from = `${month}-01`;
  const until = addDays(from, days.length);
  const today = services.clock.today();

  // One snapshot, or a payment between the reads would show as a negative hold.
  return services.db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (trx) => {
      const rooms = trx
        .selectFrom('options')
        .innerJoin('businesses', 'businesses.id', 'options.businessId')
        .where('packageId', '=', id)
        .where('category', '=', 'ACCOMMODATION');
      const options = await rooms
        .selectAll('options')
        .select(ratesBetween(from, until).as('rates'))
        .orderBy('price')
        .orderBy('options.id')
        .execute();
      const counted = await rooms
        .innerJoin('roomNights', 'roomNights.optionId', 'options.id')
        .selectAll('roomNights')
        .where('night', '>=', from)
        .where('night', '<', until)
        .execute();
      const settled = await trx
        .selectFrom('pastNights')
        .select(['night', 'roomsByOption'])
        .where('packageId', '=', id)
        .where('night', '>=', from)
        .where('night', '<', until < today ? until : today)
        .execute();
      const versions = new Map<number, { version: number; ratesVersion: number }>();
      for (const option of options) {
        versions.set(option.id, {
          version: await readStockVersion(trx, option),
          ratesVersion: await readRatesVersion(trx, option),
        });
      }
      const calendar = { holidays: await hook(services, 'holidays')(trx) };
      const stays = await hook(services, 'soldRooms')(trx, id, from, until);
      const blocks = await readBlocks(trx, id, from, until);

      return {
        packageName: name,
        rooms: options.map((option) => ({
          ...option,
          ...versions.get(option.id),
          nights: days.map((night) => {
            const row = counted.find((each) => each.optionId === option.id && each.night === night);
            const sold = stays
              .filter((each) => each.optionId === option.id && each.night === night)
              .reduce((sum, { quantity }) => sum + quantity, 0);
            const blocked = blocks
              .filter(
                (each) =>
                  each.optionId === option.id && each.startDate <= night && night < each.endDate,
              )
              .reduce((sum, { quantity }) => sum + quantity, 0);
            const past = settled.find((each) => each.night === night)?.roomsByOption;
            return {
              night,
              onSale: past ? (past[option.id] ?? 0) : (row?.onSale ?? option.defaultRooms),
              held: night < today ? 0 : (row?.held ?? 0) - sold,
              blocked: night < today ? 0 : blocked,
              sold,
              ...describeDay(night, calendar),
              price: nightPrice(option, night, calendar),
              isDated: typeof option.rates[night]?.price === 'number',
              minNights: minNightsFrom(option, night),
            };
          }),
        })),
      };
    });
}
