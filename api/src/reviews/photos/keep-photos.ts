import { randomBytes } from 'node:crypto';
import { deletePictures, storePicture, trackPictures } from '../../catalog';
import { type Db, type Once, type Services, type Trx, type Upload, Refusal } from '../../platform';

const ID_BYTES = 16;
/** Uploads that a member may have in no review. Beyond it, the oldest go. */
const MAX_LOOSE_PHOTOS = 20;

const keysOf = (photos: { pictureKey: string }[]): string[] =>
  photos.map(({ pictureKey }) => pictureKey);

async function assertHasStayed(db: Db, memberId: number): Promise<void> {
  await db
    .selectFrom('bookings')
    .select('id')
    .where('memberId', '=', memberId)
    .where('status', '=', '이용완료')
    .limit(1)
    .executeTakeFirstOrThrow(() => new Refusal('REVIEW-0002'));
}

async function dropOldestLoose(services: Services, trx: Trx, memberId: number): Promise<void> {
  const surplus = await trx
    .selectFrom('reviewPhotos')
    .innerJoin('pictures', 'pictures.key', 'pictureKey')
    .select('pictureKey')
    .where('memberId', '=', memberId)
    .where('reviewId', 'is', null)
    .orderBy('discardAt', 'desc')
    .forUpdate('reviewPhotos')
    .execute();
  await deletePictures(services, trx, keysOf(surplus.slice(MAX_LOOSE_PHOTOS - 1)));
}

/** Gives the photo's id. Unless a review names it, it lapses as any unused picture does. */
export async function uploadPhoto(
  services: Services,
  memberId: number,
  upload: Upload | undefined,
  once: Once,
): Promise<string> {
  await assertHasStayed(services.db, memberId);
  const pictureKey = await storePicture(services, upload);
  const id = randomBytes(ID_BYTES).toString('hex');
  const keptId = await once(async (trx) => {
    await dropOldestLoose(services, trx, memberId);
    await trx.insertInto('reviewPhotos').values({ id, pictureKey, memberId }).execute();
    return id;
  });
  if (keptId !== id) await deletePictures(services, services.db, [pictureKey]);
  return keptId;
}

/** Makes these uploads of the author's the review's photos, and deletes any others that it had. */
export async function setPhotos(
  services: Services,
  trx: Trx,
  { reviewId, memberId }: { reviewId: number; memberId: number },
  photoIds: string[],
): Promise<void> {
  const kept: string[] = [];
  for (const [position, id] of [...new Set(photoIds)].entries()) {
    const { pictureKey } = await trx
      .updateTable('reviewPhotos')
      .set({ reviewId, position })
      .where('id', '=', id)
      .where('memberId', '=', memberId)
      .where((eb) => eb('reviewId', 'is', null).or('reviewId', '=', reviewId))
      .returning('pictureKey')
      .executeTakeFirstOrThrow(() => new Refusal('REVIEW-0010'));
    kept.push(pictureKey);
  }
  await trackPictures(services, trx, [], kept);
  const all = trx.selectFrom('reviewPhotos').select('pictureKey').where('reviewId', '=', reviewId);
  const dropped = keysOf(await all.execute()).filter((key) => !kept.includes(key));
  await deletePictures(services, trx, dropped);
}

export async function deletePhotosBy(
  services: Services,
  trx: Trx,
  memberId: number,
): Promise<void> {
  const own = trx.selectFrom('reviewPhotos').select('pictureKey').where('memberId', '=', memberId);
  await deletePictures(services, trx, keysOf(await own.execute()));
}
