import { createHash } from 'node:crypto';
import { originalFile } from '@workation/api/catalog';
import type { Db, Services } from '@workation/api/platform';
import { refreshRating } from '@workation/api/reviews';
import { type Day, addDays, startOfDayInSeoul } from '@workation/shared/rules/dates';
import { type Scene, drawPicture } from '../pictures';
import { demoMemberId } from './quietly';
import { HIDDEN_REVIEW, REVIEWS_BY_RATING, type SampleReview } from './sample-reviews';

/** The ratings that a package's reviews take in turn, so that packages differ. */
const REPUTATIONS = [
  [5, 5, 4, 5],
  [4, 5, 4, 4],
  [5, 5, 5, 4],
  [4, 3, 5, 4],
  [5, 4, 4, 5],
  [4, 4, 3, 2],
  [5, 5, 5, 5],
] as const;
/** Past the seeds of the packages' own pictures. */
const FIRST_PICTURE_SEED = 90_000;

interface Stay {
  bookingId: number;
  packageId: number;
  memberId: number;
  endDate: Day;
}

const at = <Item>(items: readonly Item[], index: number): Item =>
  items[index % items.length] as Item;

/** Every completed stay, but for the demo member's latest, which is theirs to review. */
async function staysToReview(db: Db, demoMember: number): Promise<Stay[]> {
  const stays = await db
    .selectFrom('bookings')
    .select(['id as bookingId', 'packageId', 'memberId', 'endDate'])
    .where('status', '=', '이용완료')
    .whereRef('memberId', '!=', 'hostId')
    .orderBy('packageId')
    .orderBy('endDate', 'desc')
    .execute();
  const [left] = stays
    .filter(({ memberId }) => memberId === demoMember)
    .sort((a, b) => b.endDate.localeCompare(a.endDate));
  return stays.filter((stay) => stay !== left);
}

type Written = Stay & SampleReview & { rating: number; hiddenReason?: string };

function chooseReviews(stays: Stay[], demoMember: number): Written[] {
  const used = { 2: 0, 3: 0, 4: 0, 5: 0 };
  const nthOf = (stay: Stay): number =>
    stays.filter(({ packageId }) => packageId === stay.packageId).indexOf(stay);
  const others = stays.filter(({ memberId }) => memberId !== demoMember);
  const hidden = others.findLast((stay) => nthOf(stay) > 0) ?? others.at(-1);
  return stays.map((stay) => {
    if (stay === hidden) return { ...stay, ...HIDDEN_REVIEW };
    const rating = at(at<readonly (2 | 3 | 4 | 5)[]>(REPUTATIONS, stay.packageId), nthOf(stay));
    return { ...stay, rating, ...at(REVIEWS_BY_RATING[rating], used[rating]++) };
  });
}

async function insertPhotos(
  { db, files }: Services,
  wanted: { reviewId: number; memberId: number; position: number; scene: Scene }[],
): Promise<void> {
  if (wanted.length === 0) return;
  const photos = wanted.map(({ scene, ...photo }, index) => {
    const svg = drawPicture({ scene, mood: 'day', seed: FIRST_PICTURE_SEED + index });
    const digest = createHash('sha256').update(`${index}${svg}`).digest('hex');
    return { svg, row: { ...photo, id: digest.slice(-32), pictureKey: digest.slice(0, 24) } };
  });
  const rows = photos.map(({ row }) => row);
  await db
    .insertInto('pictures')
    .values(rows.map(({ pictureKey }) => ({ key: pictureKey })))
    .execute();
  await db.insertInto('reviewPhotos').values(rows).execute();
  await Promise.all(
    photos.map(({ svg, row }) => files.put(originalFile(row.pictureKey), Buffer.from(svg))),
  );
}

/** Reviews whichever stays are complete, each on the day after it. */
export async function seedReviews(services: Services): Promise<void> {
  const { db, clock } = services;
  const demoMember = await demoMemberId(services, 'member@example.com');
  const reviews = chooseReviews(await staysToReview(db, demoMember), demoMember);
  if (reviews.length === 0) return;

  const daysAfter = (day: Day, count: number): Date =>
    new Date(Math.min(startOfDayInSeoul(addDays(day, count)).getTime(), clock.now().getTime()));
  const saved = await db
    .insertInto('reviews')
    .values(
      reviews.map(({ endDate, bookingId, packageId, memberId, ...review }) => ({
        ...{ bookingId, packageId, memberId, content: review.content },
        ...{ rating: review.rating, wifi: review.wifi, desk: review.desk },
        ...{ reply: review.reply, hiddenReason: review.hiddenReason },
        createdAt: daysAfter(endDate, 1),
        repliedAt: review.reply ? daysAfter(endDate, 2) : null,
      })),
    )
    .returning(['id', 'bookingId'])
    .execute();
  await insertPhotos(
    services,
    saved.flatMap(({ id: reviewId, bookingId }) => {
      const { memberId, scenes = [] } = reviews.find((one) => one.bookingId === bookingId)!;
      return scenes.map((scene, position) => ({ reviewId, memberId, position, scene }));
    }),
  );
  await db.transaction().execute(async (trx) => {
    for (const id of new Set(reviews.map(({ packageId }) => packageId)))
      await refreshRating(trx, id);
  });
}
