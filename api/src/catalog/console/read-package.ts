import type { ManagedPackage, PackageContent } from '@workation/shared/contracts/catalog-console';
import type { Db } from '../../platform';
import { thumbnailUrl } from '../photos/photo-urls';

export async function readPackage(db: Db, id: number): Promise<ManagedPackage> {
  // The version is read first: if a save lands between these reads, the next one is refused.
  const row = await db
    .selectFrom('packages')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const businesses = await db
    .selectFrom('businesses')
    .selectAll()
    .where('packageId', '=', id)
    .orderBy('position')
    .orderBy('id')
    .execute();
  const options = await db
    .selectFrom('options')
    .innerJoin('businesses', 'businesses.id', 'options.businessId')
    .selectAll('options')
    .where('packageId', '=', id)
    .orderBy('options.id')
    .execute();
  const photos = await db
    .selectFrom('photos')
    .selectAll()
    .where('packageId', '=', id)
    .orderBy('position')
    .orderBy('id')
    .execute();

  const photosOf = (businessId: number | null): PackageContent['photos'] =>
    photos
      .filter((photo) => photo.businessId === businessId)
      .map(({ key, alt }) => ({ key, alt, fileUrl: thumbnailUrl(key) }));

  return {
    id,
    status: row.status,
    version: row.version,
    updatedAt: row.updatedAt.toISOString(),
    content: {
      ...row,
      agency: row.agency ?? '',
      photos: photosOf(null),
      businesses: businesses.map((business) => ({
        ...business,
        hours: business.hours ?? '',
        openAllDay: business.openAllDay ?? false,
        photos: photosOf(business.id),
        options: options
          .filter(({ businessId }) => businessId === business.id)
          .map(({ photoKey: key, ...option }) => ({
            ...option,
            beds: option.beds ?? '',
            photo: key ? { key, fileUrl: thumbnailUrl(key) } : null,
          })),
      })),
    },
  };
}
