import type { StayToReview } from '@workation/shared/contracts/reviews';
import type { Booking } from '../../bookings';
import { type Db, Refusal } from '../../platform';

/** Why its guest cannot review this stay now, if they cannot. */
export async function findObstacle(db: Db, booking: Booking): Promise<Refusal | null> {
  if (booking.status !== '이용완료') return new Refusal('REVIEW-0002');
  const { hostId, reviewId, deletedAt } = await db
    .selectFrom('packages')
    .leftJoin('reviews', (join) => join.on('reviews.bookingId', '=', booking.id))
    .select(['hostId', 'reviews.id as reviewId', 'reviews.deletedAt'])
    .where('packages.id', '=', booking.packageId)
    .executeTakeFirstOrThrow();
  if (reviewId) return new Refusal(deletedAt ? 'REVIEW-0004' : 'REVIEW-0003');
  return hostId === booking.memberId ? new Refusal('REVIEW-0005') : null;
}

/** The member's stays with no obstacle, latest first. */
export function staysToReview(db: Db, memberId: number): Promise<StayToReview[]> {
  return db
    .selectFrom('bookings')
    .innerJoin('packages', 'packages.id', 'bookings.packageId')
    .leftJoin('reviews', 'reviews.bookingId', 'bookings.id')
    .select(['bookings.id as bookingId', 'packageName', 'startDate', 'endDate'])
    .where('bookings.memberId', '=', memberId)
    .where('bookings.status', '=', '이용완료')
    .where('packages.hostId', '!=', memberId)
    .where('reviews.id', 'is', null)
    .orderBy('endDate', 'desc')
    .orderBy('bookings.id', 'desc')
    .execute();
}
