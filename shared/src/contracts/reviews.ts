import { z } from 'zod';
import { MAX_REASON_LENGTH } from '../rules/booking-limits';
import { PHOTO_MAX_BYTES } from '../rules/photos';
import {
  MAX_REVIEW_PHOTOS,
  MAX_SCORE,
  REPLY_MAX_LENGTH,
  REVIEW_MAX_LENGTH,
  SCORE_LABELS,
  type ScoreName,
} from '../rules/reviews';
import { defineContract } from './define';
import {
  day,
  id,
  idParams,
  messageReply,
  optionalText,
  pageOf,
  pageQuery,
  requiredText,
  seenVersion,
  wholeNumber,
} from './fields';

const int = z.number().int();

const reviewPhoto = z.object({ id: z.string(), thumbnailUrl: z.string(), fileUrl: z.string() });

/** All that anyone may know of a review. */
const review = z.object({
  id: int,
  /** Masked: `김**`. */
  authorName: z.string(),
  rating: int,
  wifi: int,
  desk: int,
  content: z.string(),
  photos: z.array(reviewPhoto),
  writtenOn: day,
  isEdited: z.boolean(),
  reply: z.object({ content: z.string(), writtenOn: day }).nullable(),
});

/** For its author, the package's host and operators. */
const managedReview = review.extend({
  packageId: int,
  packageName: z.string(),
  hiddenReason: z.string().nullable(),
  version: int,
});

const stayToReview = z.object({
  bookingId: int,
  packageName: z.string(),
  startDate: day,
  endDate: day,
});

const averages = z.object({ rating: z.number(), wifi: z.number(), desk: z.number() });

export type Review = z.infer<typeof review>;
export type ReviewPhoto = z.infer<typeof reviewPhoto>;
export type ManagedReview = z.infer<typeof managedReview>;
export type StayToReview = z.infer<typeof stayToReview>;

const score = (name: ScoreName) =>
  wholeNumber(1, MAX_SCORE, `${SCORE_LABELS[name]} 점수는 1~${MAX_SCORE}점으로 골라 주세요.`);

const photoId = z.string('REVIEW-0010').regex(/^[0-9a-f]{32}$/, 'REVIEW-0010');

const opinion = z.object({
  rating: score('rating'),
  wifi: score('wifi'),
  desk: score('desk'),
  content: requiredText('후기', REVIEW_MAX_LENGTH, '후기 내용을 입력해 주세요.'),
  /** From `POST /api/reviews/photos`, in order. An edit that leaves it out keeps the photos. */
  photoIds: z
    .array(photoId, 'REVIEW-0010')
    .max(MAX_REVIEW_PHOTOS, `사진은 ${MAX_REVIEW_PHOTOS}장까지 올릴 수 있습니다.`)
    .optional(),
});

export type Opinion = z.infer<typeof opinion>;

const reviewSort = z.enum(['recent', 'high', 'low'], '정렬 기준이 올바르지 않습니다.');

export type ReviewSort = z.infer<typeof reviewSort>;

export const reviewsContract = defineContract({
  'GET /api/reviews': {
    summary: "A package's visible reviews, with the averages of them all",
    access: 'public',
    query: z.object({ packageId: id, sort: reviewSort.default('recent'), ...pageQuery(10, 50) }),
    reply: pageOf(review).extend({ averages: averages.nullable() }),
  },
  'POST /api/reviews': {
    summary: 'Review a completed stay of your own, once',
    notWhileSuspended: true,
    body: opinion.extend({ bookingId: id }),
    once: true,
    reply: managedReview,
  },
  'PUT /api/reviews/{id}': {
    summary: 'Edit your review, unless it has a reply or is hidden',
    notWhileSuspended: true,
    params: idParams,
    body: opinion.extend({ version: seenVersion }),
    once: true,
    reply: managedReview,
  },
  'DELETE /api/reviews/{id}': {
    summary: 'Delete your review with its photos and reply; the stay cannot be reviewed again',
    params: idParams,
    once: true,
    reply: messageReply,
  },
  'GET /api/reviews/mine': {
    summary: 'Your stays that await a review, and your reviews',
    reply: z.object({ waiting: z.array(stayToReview), written: z.array(managedReview) }),
  },
  'GET /api/booking/{id}/review': {
    summary: 'Your review of this stay, if any, and why no new one can be written, if so',
    params: idParams,
    reply: z.object({
      stay: stayToReview,
      review: managedReview.nullable(),
      whyNot: z.string().nullable(),
    }),
  },
  'POST /api/reviews/photos': {
    summary: 'Upload one photo, if you have completed a stay; it is kept once a review names it',
    notWhileSuspended: true,
    once: true,
    files: { maxCount: 1, maxBytes: PHOTO_MAX_BYTES },
    rateLimit: { max: 30, windowSeconds: 60 },
    reply: reviewPhoto,
  },
  'GET /api/reviews/photos/{id}': {
    summary: "A visible review's photo. Any other is for its uploader and operators only",
    access: 'public',
    params: z.object({ id: photoId }),
    query: z.object({
      size: z.enum(['small', 'large'], '사진 크기가 올바르지 않습니다.').default('large'),
    }),
    reply: 'raw',
  },
  'GET /api/console/reviews': {
    summary: "Reviews of a host's packages, or of all for an operator, newest first",
    access: ['HOST'],
    query: z.object({
      ...pageQuery(20, 100),
      state: z.enum(['unanswered', 'hidden'], '후기 상태가 올바르지 않습니다.').optional(),
      q: optionalText('검색어', 100).optional(),
    }),
    reply: pageOf(managedReview),
  },
  'POST /api/console/reviews/{id}/reply': {
    summary: 'Reply to a review, once and for good',
    access: ['HOST'],
    params: idParams,
    body: z.object({
      content: requiredText('답글', REPLY_MAX_LENGTH, '답글 내용을 입력해 주세요.'),
      version: seenVersion,
    }),
    once: true,
    reply: managedReview,
  },
  'POST /api/console/reviews/{id}/hide': {
    summary: 'Hide a review, with a reason that its author reads',
    access: ['OPERATOR'],
    params: idParams,
    body: z.object({
      reason: requiredText('숨김 사유', MAX_REASON_LENGTH, '숨김 사유를 입력해 주세요.'),
      version: seenVersion,
    }),
    once: true,
    reply: managedReview,
  },
  'POST /api/console/reviews/{id}/show': {
    summary: 'Show a hidden review again',
    access: ['OPERATOR'],
    params: idParams,
    body: z.object({ version: seenVersion }),
    once: true,
    reply: managedReview,
  },
});
