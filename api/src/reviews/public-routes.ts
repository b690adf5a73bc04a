import { isViewable } from '../catalog';
import { type Router, type Services, Refusal, toPage } from '../platform';
import { findPictureKey, sendPicture } from './photos/serve-photo';
import { IS_VISIBLE, summarise } from './ratings';
import { queryReviews, readReviews } from './read-reviews';

export function publicRoutes(router: Router, { db }: Services): void {
  router.handle('GET /api/reviews', async ({ caller, query }) => {
    const { packageId, sort, page, size } = query;
    const found = await db
      .selectFrom('packages')
      .select(['status', 'hostId'])
      .where('id', '=', packageId)
      .executeTakeFirst();
    if (!found || !isViewable(found, caller)) throw new Refusal('PACKAGE-0001');

    let list = queryReviews(db).where('reviews.packageId', '=', packageId).where(IS_VISIBLE);
    if (sort !== 'recent') list = list.orderBy('reviews.rating', sort === 'high' ? 'desc' : 'asc');
    const reviews = await readReviews(db, list.limit(size).offset(page * size));
    const { count, ...averages } = await summarise(db, packageId);
    return { ...toPage(reviews, count, query), averages: count > 0 ? averages : null };
  });

  router.handle('GET /api/reviews/photos/{id}', async ({ caller, params, query, reply }) =>
    sendPicture(reply, await findPictureKey(db, params.id, caller), query.size),
  );
}
