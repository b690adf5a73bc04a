import type { Arrival } from '@workation/shared/contracts/catalog/packages';
import { sql } from 'kysely';
import type { Db } from '../../platform';
import { type StoredPhoto, toPhotos } from './photo-list';

/** The place's own first photo, or else the package's. */
const PHOTO = sql<StoredPhoto | null>`(
  select json_build_object('key', key, 'alt', alt) from photos
  where package_id = packages.id and (business_id = businesses.id or business_id is null)
  order by business_id nulls last, position, id limit 1)`.as('photo');

/** The accommodation if `lines` have a room, else the office if they have a desk, else the package. */
export async function readArrival(
  db: Db,
  packageId: number,
  lines: readonly { productCategory: string }[],
): Promise<Arrival | null> {
  const category = (['ACCOMMODATION', 'OFFICE'] as const).find((kind) =>
    lines.some(({ productCategory }) => productCategory === kind),
  );
  const row = await db
    .selectFrom('packages')
    .leftJoin('businesses', (join) =>
      join.onRef('packageId', '=', 'packages.id').on('category', '=', category ?? null),
    )
    .select(['packages.name', 'packages.address', 'hostPhone', 'checkInTime', 'checkOutTime'])
    .select(['businesses.name as placeName', 'businesses.address as placeAddress', 'hours', PHOTO])
    .where('packages.id', '=', packageId)
    .executeTakeFirst();
  if (!row) return null;

  const hasRoom = category === 'ACCOMMODATION';
  return {
    name: row.placeName ?? row.name,
    address: row.placeAddress || row.address,
    phone: row.hostPhone,
    photo: toPhotos(row.photo ? [row.photo] : [])[0] ?? null,
    checkInTime: hasRoom ? row.checkInTime : null,
    checkOutTime: hasRoom ? row.checkOutTime : null,
    hours: row.hours,
  };
}
