import type { Availability } from '@workation/shared/contracts/catalog/packages';
import type { Day } from '@workation/shared/rules/dates';
import { sql } from 'kysely';
import type { Db } from '../../platform';

/** Only the nights that differ from an option's default are listed, which keeps a year small. */
export async function loadAvailability(
  db: Db,
  packageId: number,
  today: Day,
): Promise<{ options: (Availability['options'][number] & { name: string })[] }> {
  const nights = sql<Record<Day, number>>`(
    select coalesce(json_object_agg(night, on_sale - held), '{}') from room_nights
    where option_id = options.id and night >= ${today} and on_sale - held <> default_rooms)`;
  const options = await db
    .selectFrom('businesses')
    .innerJoin('options', 'options.businessId', 'businesses.id')
    .select(['options.id', 'options.name', 'defaultRooms as rooms', nights.as('nights')])
    .where('packageId', '=', packageId)
    .where('category', '=', 'ACCOMMODATION')
    .orderBy('options.id')
    .execute();
  return { options };
}
