import type { Privacy } from '../platform';
import { deletePhotosBy } from './photos/keep-photos';
import { queryReviews, readReviews } from './read-reviews';

export const reviewsPrivacy: Privacy = {
  /** Scores and words stay, tied to no member and no booking. Photos may show people, so they go. */
  async erase(trx, memberId, services) {
    await trx
      .deleteFrom('reviews')
      .where('memberId', '=', memberId)
      .where('deletedAt', 'is not', null)
      .execute();
    await trx
      .updateTable('reviews')
      .set({ memberId: null, bookingId: null })
      .where('memberId', '=', memberId)
      .execute();
    await deletePhotosBy(services, trx, memberId);
  },

  async export(db, memberId) {
    const own = queryReviews(db).where('reviews.memberId', '=', memberId);
    return { reviews: await readReviews(db, own) };
  },
};
