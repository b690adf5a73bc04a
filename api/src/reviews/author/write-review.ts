import type { Opinion } from '@workation/shared/contracts/reviews';
import { findOwnBooking } from '../../bookings';
import { notify } from '../../members';
import { type Services, type Trx, Refusal, assertSeen } from '../../platform';
import { setPhotos } from '../photos/keep-photos';
import { refreshRating } from '../ratings';
import { type LockedReview, factsOf, lockReview } from '../review-record';
import { findObstacle } from './stays';

/** A completed stay never moves again, so the booking needs no lock. */
export async function writeReview(
  services: Services,
  trx: Trx,
  memberId: number,
  { bookingId, photoIds = [], ...opinion }: Opinion & { bookingId: number },
): Promise<void> {
  const booking = await findOwnBooking(trx, bookingId, memberId);
  const obstacle = await findObstacle(trx, booking);
  if (obstacle) throw obstacle;

  const { packageId } = booking;
  // Of two at once, the second waits here for the first.
  const { id } = await trx
    .insertInto('reviews')
    .values({ ...opinion, packageId, bookingId, memberId, createdAt: services.clock.now() })
    .onConflict((conflict) => conflict.column('bookingId').doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('REVIEW-0003'));
  await setPhotos(services, trx, { reviewId: id, memberId }, photoIds);
  await refreshRating(trx, packageId);

  const { hostId, packageName } = await lockReview(trx, id);
  await notify(services, trx, {
    memberId: hostId,
    topic: 'review',
    title: '새 후기가 등록되었습니다',
    body: `'${packageName}'에 ${opinion.rating}점 후기가 등록되었습니다. 답글은 한 번 달 수 있습니다.`,
    path: '/console/reviews',
    details: `후기 내용:\n${opinion.content}`,
  });
}

/** Someone else's review is answered like a missing one. */
async function lockOwnReview(trx: Trx, id: number, memberId: number): Promise<LockedReview> {
  const review = await lockReview(trx, id);
  if (review.memberId !== memberId) throw new Refusal('REVIEW-0001');
  return review;
}

/** A reply and a hiding each answer the words as they stood, so either ends the editing. */
export async function editReview(
  services: Services,
  trx: Trx,
  { id, memberId }: { id: number; memberId: number },
  { photoIds, version, ...opinion }: Opinion & { version?: number },
): Promise<void> {
  const review = await lockOwnReview(trx, id, memberId);
  if (review.hiddenReason !== null)
    throw new Refusal('REVIEW-0007', '운영자가 숨긴 후기는 고칠 수 없습니다.');
  if (review.reply !== null) throw new Refusal('REVIEW-0006');
  assertSeen(version, { facts: factsOf(review) });

  await trx
    .updateTable('reviews')
    .set({ ...opinion, editedAt: services.clock.now() })
    .where('id', '=', id)
    .execute();
  if (photoIds) await setPhotos(services, trx, { reviewId: id, memberId }, photoIds);
  await refreshRating(trx, review.packageId);
}

export async function deleteReview(
  services: Services,
  trx: Trx,
  { id, memberId }: { id: number; memberId: number },
): Promise<void> {
  const { packageId } = await lockOwnReview(trx, id, memberId);
  await trx
    .updateTable('reviews')
    .set({ content: '', reply: null, hiddenReason: null, deletedAt: services.clock.now() })
    .where('id', '=', id)
    .execute();
  await setPhotos(services, trx, { reviewId: id, memberId }, []);
  await refreshRating(trx, packageId);
}
