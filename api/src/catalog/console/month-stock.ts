import type { MonthStock } from '@workation/shared/contracts/catalog-console';
import { type Day, addDays } from '@workation/shared/rules/dates';
import { daysOfMonth } from '@workation/shared/rules/months';
import type { Db } from '../../platform/database';
import type { PackageRow } from './own-package';

interface PaidStay {
  optionId: number;
  quantity: number;
  startDate: Day;
  endDate: Day;
}

function paidStays(db: Db, packageId: number, from: Day, until: Day): Promise<PaidStay[]> {
  return db
    .selectFrom('bookings')
    .innerJoin('bookingOptions', 'bookingOptions.bookingId', 'bookings.id')
    .select(['optionId', 'quantity', 'startDate', 'endDate'])
    .where('packageId', '=', packageId)
    .where('status', 'in', ['결제완료', '이용완료'])
    .where('productCategory', '=', 'ACCOMMODATION')
    .where('startDate', '<', until)
    .where('endDate', '>', from)
    .execute();
}

export function readMonthStock(
  db: Db,
  { id, name }: PackageRow,
  month: string,
): Promise<MonthStock> {
  const days = daysOfMonth(month);
  const from = `${month}-01`;
  const until = addDays(from, days.length);

  // One snapshot, or a payment between the reads would show as a negative hold.
  return db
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
      const stays = await paidStays(trx, id, from, until);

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
