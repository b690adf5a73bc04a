import type { BusinessInput, PackageInput } from '@workation/shared/contracts/catalog-console';
import type { Services, Trx } from '../../platform';
import { trackPictures } from '../photos/pictures';
import { sanitiseDetail } from './sanitise-detail';
import { assertUnbooked, lockOptions, saveOptions } from './save-options';

type Contents = Pick<PackageInput, 'businesses' | 'photos'>;

interface Placement {
  packageId: number;
  position: number;
  savedId: number | undefined;
}

async function saveBusiness(
  trx: Trx,
  input: BusinessInput,
  { savedId, ...placement }: Placement,
): Promise<number> {
  const { category, name, address, latitude, longitude, desks, monitors, meetingRooms } = input;
  const { hours, wifiMbps, openAllDay } = input;
  const facts =
    category === 'OFFICE'
      ? { desks, monitors, meetingRooms, hours: hours || null, wifiMbps, openAllDay }
      : {};
  const values = {
    ...placement,
    ...facts,
    category,
    name,
    address,
    latitude,
    longitude,
    detail: sanitiseDetail(input.detail),
  };
  if (savedId) {
    await trx.updateTable('businesses').set(values).where('id', '=', savedId).execute();
    return savedId;
  }
  return (
    await trx.insertInto('businesses').values(values).returning('id').executeTakeFirstOrThrow()
  ).id;
}

async function roomPictures(trx: Trx, packageId: number): Promise<string[]> {
  const rooms = await trx
    .selectFrom('options')
    .innerJoin('businesses', 'businesses.id', 'options.businessId')
    .select('photoKey')
    .where('packageId', '=', packageId)
    .execute();
  return rooms.flatMap(({ photoKey }) => photoKey ?? []);
}

/** Makes a package's businesses, options and photos match the input. The package must be locked. */
export async function saveContents(
  services: Services,
  trx: Trx,
  packageId: number,
  { businesses, photos }: Contents,
): Promise<void> {
  const options = await lockOptions(trx, packageId, services.clock.today());
  const optionsOf = (id: number): typeof options =>
    options.filter(({ businessId }) => businessId === id);
  let unmatched = await trx
    .selectFrom('businesses')
    .select(['id', 'category'])
    .where('packageId', '=', packageId)
    .execute();
  const oldRoomPictures = await roomPictures(trx, packageId);
  const oldPhotos = await trx
    .deleteFrom('photos')
    .where('packageId', '=', packageId)
    .returning('key')
    .execute();
  const albums: { businessId: number | null; photos: Contents['photos'] }[] = [
    { businessId: null, photos },
  ];

  for (const [position, input] of businesses.entries()) {
    const match = unmatched.find(
      ({ id, category }) => id === input.id && category === input.category,
    );
    unmatched = unmatched.filter((business) => business !== match);
    const businessId = await saveBusiness(trx, input, { packageId, position, savedId: match?.id });
    await saveOptions(trx, businessId, input, optionsOf(businessId));
    albums.push({ businessId, photos: input.photos });
  }
  for (const { id } of unmatched) {
    assertUnbooked(optionsOf(id));
    await trx.deleteFrom('businesses').where('id', '=', id).execute();
  }

  const newPhotos = albums.flatMap(({ businessId, photos }) =>
    photos.map((photo, position) => ({ ...photo, packageId, businessId, position })),
  );
  await trackPictures(
    services,
    trx,
    [...oldPhotos.map(({ key }) => key), ...oldRoomPictures],
    [...newPhotos.map(({ key }) => key), ...(await roomPictures(trx, packageId))],
  );
  if (newPhotos.length > 0) await trx.insertInto('photos').values(newPhotos).execute();
}
