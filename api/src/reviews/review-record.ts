import { formatInstant } from '@workation/shared/rules/dates';
import { SCORE_LABELS, SCORE_NAMES } from '@workation/shared/rules/reviews';
import { type Facts, type Trx, Refusal } from '../platform';
import type { ReviewRow } from './tables';

export type LockedReview = ReviewRow & { hostId: number; packageName: string };

/** Every change takes this lock, so an edit, a reply and a hiding never cross. */
export function lockReview(trx: Trx, id: number): Promise<LockedReview> {
  return trx
    .selectFrom('reviews')
    .innerJoin('packages', 'packages.id', 'reviews.packageId')
    .selectAll('reviews')
    .select(['packages.hostId', 'packages.name as packageName'])
    .where('reviews.id', '=', id)
    .where('reviews.deletedAt', 'is', null)
    .forNoKeyUpdate('reviews')
    .executeTakeFirstOrThrow(() => new Refusal('REVIEW-0001'));
}

export function factsOf(review: ReviewRow): Facts {
  return {
    점수: SCORE_NAMES.map((name) => `${SCORE_LABELS[name]} ${review[name]}`).join(', '),
    내용: review.content,
    // A change of photos alone shows here.
    ...(review.editedAt && { 수정: formatInstant(review.editedAt) }),
    ...(review.hiddenReason !== null && { '숨김 사유': review.hiddenReason }),
  };
}
