import type { ManagedReview } from '@workation/shared/contracts/reviews';
import { dayInSeoul } from '@workation/shared/rules/dates';
import type { Nullable, SelectQueryBuilder } from 'kysely';
import {
  type Db,
  type Page,
  type PageRequest,
  type Tables,
  Refusal,
  toPage,
  versionOf,
} from '../platform';
import { maskName } from './mask-name';
import { describePhoto } from './photos/serve-photo';
import { factsOf } from './review-record';

const WITHDRAWN_AUTHOR = '탈퇴한 회원';

type ReviewQuery = SelectQueryBuilder<
  Omit<Tables, 'members'> & { members: Nullable<Tables['members']> },
  'reviews' | 'packages' | 'members',
  object
>;

export function queryReviews(db: Db): ReviewQuery {
  return db
    .selectFrom('reviews')
    .innerJoin('packages', 'packages.id', 'reviews.packageId')
    .leftJoin('members', 'members.id', 'reviews.memberId')
    .where('reviews.deletedAt', 'is', null);
}

function photosOf(db: Db, reviewIds: number[]): Promise<{ id: string; reviewId: number | null }[]> {
  return db
    .selectFrom('reviewPhotos')
    .select(['id', 'reviewId'])
    .where((eb) => eb('reviewId', '=', eb.fn.any(eb.val(reviewIds))))
    .orderBy('position')
    .execute();
}

/** Newest first, after any order that `query` has. No reader is given the author's name. */
export async function readReviews(db: Db, query: ReviewQuery): Promise<ManagedReview[]> {
  const rows = await query
    .selectAll('reviews')
    .select(['packages.name as packageName', 'members.name as memberName'])
    .orderBy('reviews.createdAt', 'desc')
    .orderBy('reviews.id', 'desc')
    .execute();
  const photos = await photosOf(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => {
    const { id, packageId, packageName, rating, wifi, desk, content, hiddenReason } = row;
    const { memberName, reply, repliedAt } = row;
    return {
      ...{ id, packageId, packageName, rating, wifi, desk, content, hiddenReason },
      authorName: memberName === null ? WITHDRAWN_AUTHOR : maskName(memberName),
      photos: photos.filter(({ reviewId }) => reviewId === id).map((one) => describePhoto(one.id)),
      writtenOn: dayInSeoul(row.createdAt),
      isEdited: row.editedAt !== null,
      reply: reply && repliedAt ? { content: reply, writtenOn: dayInSeoul(repliedAt) } : null,
      version: versionOf(factsOf(row)),
    };
  });
}

export async function readReview(
  db: Db,
  id: number,
  by: 'reviews.id' | 'reviews.bookingId' = 'reviews.id',
): Promise<ManagedReview> {
  const [review] = await readReviews(db, queryReviews(db).where(by, '=', id));
  if (!review) throw new Refusal('REVIEW-0001');
  return review;
}

export async function readReviewPage(
  db: Db,
  query: ReviewQuery,
  request: PageRequest,
): Promise<Page<ManagedReview>> {
  const { total } = await query
    .clearOrderBy()
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const { page, size } = request;
  return toPage(await readReviews(db, query.limit(size).offset(page * size)), total, request);
}
