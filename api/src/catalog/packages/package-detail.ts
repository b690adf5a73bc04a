import type { PackageBusiness, PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { type Db, type Services, optionalHook } from '../../platform';
import { previewUrl } from '../photos/photo-urls';
import type { PackageStatus } from '../tables';
import { isWishedBy } from '../wishlist/wishlist';
import { ownPhotos, toPhoto, toPhotos } from './photo-list';

const HAS_RATES = sql<boolean>`weekend_price is not null or exists (
  select from room_rates where option_id = options.id and room_rates.price is not null)`.as(
  'rated',
);

async function loadBusinesses(db: Db, packageId: number): Promise<PackageBusiness[]> {
  const rows = await db
    .selectFrom('businesses')
    .selectAll()
    .select((eb) => [
      jsonArrayFrom(
        eb
          .selectFrom('options')
          .select(['options.id', 'options.name', 'price', 'capacity', HAS_RATES])
          .select(['beds', 'sizeM2 as size', 'photoKey as picture'])
          .whereRef('businessId', '=', 'businesses.id')
          .orderBy('price')
          .orderBy('options.id'),
      ).as('options'),
      jsonArrayFrom(
        eb
          .selectFrom('photos')
          .select(['key', 'alt'])
          .whereRef('businessId', '=', 'businesses.id')
          .orderBy('photos.position')
          .orderBy('photos.id'),
      ).as('photos'),
    ])
    .where('packageId', '=', packageId)
    .orderBy('position')
    .orderBy('id')
    .execute();

  return rows.map((row) => {
    const { id, category, detail, options, name, address, latitude, longitude } = row;
    const { desks, monitors, meetingRooms, hours, wifiMbps, openAllDay } = row;
    return {
      id,
      category,
      detail,
      options: options.map(({ rated, size, picture, ...option }) => ({
        ...option,
        hasRates: rated,
        sizeM2: size,
        photo: picture ? toPhoto({ key: picture, alt: option.name }) : null,
      })),
      business: { name, address, latitude, longitude },
      files: toPhotos(row.photos),
      facts:
        category === 'OFFICE'
          ? { desks, monitors, meetingRooms, hours, wifiMbps, openAllDay }
          : null,
    };
  });
}

/** The package whatever its status, so that its host can preview a draft. */
export async function loadPackageDetail(
  services: Services,
  id: number,
  memberId: number | null,
): Promise<(PackageDetail & { status: PackageStatus }) | undefined> {
  const { db } = services;
  const row = await db
    .selectFrom('packages')
    .selectAll()
    .select([ownPhotos.as('photos'), isWishedBy(memberId).as('wishlist')])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) return undefined;

  const businesses = await loadBusinesses(db, id);
  const inCategory = (name: string) => businesses.filter(({ category }) => category === name);
  const [cover] = row.photos;
  return {
    ...row,
    files: toPhotos(row.photos),
    previewImageUrl: cover ? previewUrl(cover.key) : null,
    rating: (await optionalHook(services, 'ratingOf')?.(db, id)) ?? null,
    host: {
      name: row.hostName,
      representative: row.hostRepresentative,
      businessNo: row.hostBusinessNo,
      address: row.hostAddress,
      phone: row.hostPhone,
      email: row.hostEmail,
    },
    office: inCategory('OFFICE')[0] ?? null,
    accommodation: inCategory('ACCOMMODATION')[0] ?? null,
    restaurants: inCategory('RESTAURANT'),
    activities: inCategory('ACTIVITY'),
  };
}
