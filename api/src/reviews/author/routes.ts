import { findOwnBooking } from '../../bookings';
import type { Router, Services } from '../../platform';
import { uploadPhoto } from '../photos/keep-photos';
import { describePhoto } from '../photos/serve-photo';
import { queryReviews, readReview, readReviews } from '../read-reviews';
import { findObstacle, staysToReview } from './stays';
import { deleteReview, editReview, writeReview } from './write-review';

export function authorRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/reviews/mine', async ({ caller }) => ({
    waiting: await staysToReview(db, caller.id),
    written: await readReviews(db, queryReviews(db).where('reviews.memberId', '=', caller.id)),
  }));

  router.handle('GET /api/booking/{id}/review', async ({ caller, params }) => {
    const booking = await findOwnBooking(db, params.id, caller.id);
    const ofStay = queryReviews(db).where('reviews.bookingId', '=', booking.id);
    const [review = null] = await readReviews(db, ofStay);
    const whyNot = (await findObstacle(db, booking))?.message ?? null;
    return { stay: { ...booking, bookingId: booking.id }, review, whyNot };
  });

  router.handle('POST /api/reviews', async ({ caller, body, once }) => {
    // A key's result is kept for good, so the review's id there would outlive its anonymising.
    await once((trx) => writeReview(services, trx, caller.id, body));
    return readReview(db, body.bookingId, 'reviews.bookingId');
  });

  router.handle('PUT /api/reviews/{id}', async ({ caller, params: { id }, body, once }) => {
    await once((trx) => editReview(services, trx, { id, memberId: caller.id }, body));
    return readReview(db, id);
  });

  router.handle('DELETE /api/reviews/{id}', async ({ caller, params: { id }, once }) => {
    await once((trx) => deleteReview(services, trx, { id, memberId: caller.id }));
    return { message: '후기를 삭제했습니다.' };
  });

  router.handle('POST /api/reviews/photos', async ({ caller, uploads, once }) =>
    describePhoto(await uploadPhoto(services, caller.id, uploads[0], once)),
  );
}
