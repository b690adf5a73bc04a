import { randomBytes } from 'node:crypto';
import { type Db, type Services, type Trx, type Upload, Refusal, readWhole } from '../../platform';
import { originalFile, pictureFolder } from './picture-files';
import { preparePhoto } from './prepare-photo';

const REMOVAL_QUEUE = 'picture-removals';
const KEY_BYTES = 12;
/** Long enough for an open editor, or a shared link's preview, to outlast a weekend. */
const GRACE_MS = 7 * 86_400_000;
const SWEEP_BATCH = 100;

const graceEnd = ({ clock }: Services): Date => new Date(clock.now().getTime() + GRACE_MS);

/** Turns an upload into a picture and returns its key. The upload itself is deleted. */
export async function storePicture(
  services: Services,
  upload: Upload | undefined,
): Promise<string> {
  const { db, files } = services;
  if (!upload) throw new Refusal('COMMON-0002', '올릴 사진을 골라 주세요.');
  const original = await preparePhoto(async () => (await readWhole(files, upload.key))!);
  const key = randomBytes(KEY_BYTES).toString('hex');
  // The row comes first, so that a crash cannot leave a file that no sweep knows about.
  await db
    .insertInto('pictures')
    .values({ key, discardAt: graceEnd(services) })
    .execute();
  await files.put(originalFile(key), original);
  await files.delete(upload.key);
  return key;
}

/** Keeps the pictures in `used`, and lets those only in `usedBefore` lapse. */
export async function trackPictures(
  services: Services,
  trx: Trx,
  usedBefore: string[],
  used: string[],
): Promise<void> {
  const keys = [...new Set([...usedBefore, ...used])];
  if (keys.length === 0) return;
  const known = await trx
    .selectFrom('pictures')
    .select('key')
    .where('key', 'in', keys)
    .orderBy('key')
    .forUpdate()
    .execute();
  if (used.some((key) => !known.some((row) => row.key === key))) throw new Refusal('PHOTO-0005');

  await trx
    .updateTable('pictures')
    .set({ discardAt: graceEnd(services) })
    .where('key', 'in', keys)
    .execute();
  if (used.length === 0) return;
  await trx.updateTable('pictures').set({ discardAt: null }).where('key', 'in', used).execute();
}

/** The files follow once `db` commits. */
export async function deletePictures({ jobs }: Services, db: Db, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await jobs.send(db, REMOVAL_QUEUE, ...keys.map((key) => ({ key })));
  await db.deleteFrom('pictures').where('key', 'in', keys).execute();
}

export function removePictureFiles({ jobs, files }: Services): Promise<void> {
  return jobs.work<{ key: string }>(REMOVAL_QUEUE, async ({ key }) => {
    await Promise.all((await files.list(pictureFolder(key))).map((file) => files.delete(file)));
  });
}

export async function discardUnusedPictures(services: Services): Promise<void> {
  const { db, clock, jobs } = services;
  // The rows are locked, so no package can take one up meanwhile.
  await db.transaction().execute(async (trx) => {
    const due = await trx
      .selectFrom('pictures')
      .select('key')
      .where('discardAt', '<=', clock.now())
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('photos').select('id').whereRef('photos.key', '=', 'pictures.key'))),
      )
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('options').select('id').whereRef('photoKey', '=', 'pictures.key'))),
      )
      .limit(SWEEP_BATCH)
      .forUpdate()
      .skipLocked()
      .execute();
    await deletePictures(
      services,
      trx,
      due.map(({ key }) => key),
    );
  });
  await jobs.hurry(REMOVAL_QUEUE);
}
