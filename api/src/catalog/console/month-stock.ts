import type { MonthStock } from '@workation/shared/contracts/catalog-console';
import { addDays } from '@workation/shared/rules/dates';
import { daysOfMonth } from '@workation/shared/rules/months';
import { type Services, hook } from '../../platform';
import type { PackageRow } from './own-package';

export function readMonthStock(
  services: Services,
  { id, name }: PackageRow,
  month: string,
): Promise<MonthStock> {
  const days = daysOfMonth(month);
  const from = `${month}-01`;
  const until = addDays(from, days.length);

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
        .orderBy('price')
        .orderBy('options.id')
        .execute();
      const counted = await rooms
        .innerJoin('roomNights', 'roomNights.optionId', 'options.id')
        .selectAll('roomNights')
        .where('night', '>=', from)
        .where('night', '<', until)
        .execute();
      const stays = await hook(services, 'soldRooms')(trx, id, from, until);

      return {
        packageName: name,
        rooms: options.map((option) => ({
          ...option,
          nights: days.map((night) => {
            const row = counted.find((each) => each.optionId === option.id && each.night === night);
            const sold = stays
              .filter(
                ({ optionId, startDate, endDate }) =>
                  optionId === option.id && startDate <= night && night < endDate,
              )
              .reduce((sum, { quantity }) => sum + quantity, 0);
            return {
              night,
              onSale: row?.onSale ?? option.defaultRooms,
              held: (row?.held ?? 0) - sold,
              sold,
            };
          }),
        })),
      };
    });
}
