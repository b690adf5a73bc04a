import type { Day } from '@workation/shared/rules/dates';
import type { SoldRooms } from '../catalog';
import type { Db } from '../platform';

export function soldRooms(db: Db, packageId: number, from: Day, until: Day): Promise<SoldRooms[]> {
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
