import type { Rating } from '@workation/shared/contracts/catalog/packages';
import type { Scores } from '@workation/shared/rules/reviews';
import { sql } from 'kysely';
import type { Db, Trx } from '../platform';

export const IS_VISIBLE = sql<boolean>`(reviews.hidden_reason is null and reviews.deleted_at is null)`;

const mean = (score: keyof Scores) => sql<number>`avg(${sql.ref(score)})::float8`;

/** Counted from the reviews themselves. The averages mean nothing while the count is 0. */
export function summarise(db: Db, packageId: number): Promise<Scores & { count: number }> {
  return db
    .selectFrom('reviews')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .select([mean('rating').as('rating'), mean('wifi').as('wifi'), mean('desk').as('desk')])
    .where('packageId', '=', packageId)
    .where(IS_VISIBLE)
    .executeTakeFirstOrThrow();
}

/** Call it after each change to which reviews are visible, or to their scores. */
export async function refreshRating(trx: Trx, packageId: number): Promise<void> {
  // This locks the row, even one that is not there yet, so the count below sees every earlier writer.
  await trx
    .insertInto('packageRatings')
    .values({ packageId, count: 0, average: 0 })
    .onConflict((conflict) => conflict.column('packageId').doUpdateSet({ count: 0 }))
    .execute();
  const { count, rating: average } = await summarise(trx, packageId);
  if (count === 0) {
    await trx.deleteFrom('packageRatings').where('packageId', '=', packageId).execute();
    return;
  }
  await trx
    .updateTable('packageRatings')
    .set({ count, average })
    .where('packageId', '=', packageId)
    .execute();
}

export async function ratingOf(db: Db, packageId: number): Promise<Rating | null> {
  const rating = db.selectFrom('packageRatings').select(['count', 'average']);
  return (await rating.where('packageId', '=', packageId).executeTakeFirst()) ?? null;
}
