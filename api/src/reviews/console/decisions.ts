import { type Notification, notify } from '../../members';
import { type Caller, type Services, type Trx, Refusal, assertSeen, audit } from '../../platform';
import { refreshRating } from '../ratings';
import { type LockedReview, factsOf, lockReview } from '../review-record';

interface Decision {
  id: number;
  staff: Caller;
  /** Of the review as they were reading it. */
  version?: number;
}

async function tellAuthor(
  services: Services,
  trx: Trx,
  { memberId }: LockedReview,
  news: Pick<Notification, 'title' | 'body' | 'details'>,
): Promise<void> {
  if (memberId === null) return;
  await notify(services, trx, { ...news, memberId, topic: 'review', path: '/mypage/reviews' });
}

export async function replyToReview(
  services: Services,
  trx: Trx,
  { id, staff, version, content }: Decision & { content: string },
): Promise<void> {
  const review = await lockReview(trx, id);
  if (staff.role !== 'OPERATOR' && review.hostId !== staff.id) throw new Refusal('REVIEW-0001');
  if (review.reply !== null) throw new Refusal('REVIEW-0008');
  if (review.hiddenReason !== null)
    throw new Refusal('REVIEW-0007', '운영자가 숨긴 후기에는 답글을 달 수 없습니다.');
  assertSeen(version, { facts: factsOf(review) });

  await trx
    .updateTable('reviews')
    .set({ reply: content, repliedAt: services.clock.now() })
    .where('id', '=', id)
    .execute();
  await audit(services, trx, { actorId: staff.id, action: '후기 답글', target: `후기 ${id}` });
  await tellAuthor(services, trx, review, {
    title: '후기에 호스트의 답글이 달렸습니다',
    body: `'${review.packageName}'에 남긴 후기에 답글이 달렸습니다.`,
    details: `답글 내용:\n${content}`,
  });
}

async function setHidden(
  services: Services,
  trx: Trx,
  review: LockedReview,
  { id, staff, version, reason }: Decision & { reason: string | null },
): Promise<void> {
  assertSeen(version, { facts: factsOf(review) });
  await trx.updateTable('reviews').set({ hiddenReason: reason }).where('id', '=', id).execute();
  await refreshRating(trx, review.packageId);
  await audit(services, trx, {
    actorId: staff.id,
    action: reason === null ? '후기 다시 공개' : '후기 숨김',
    target: `후기 ${id}`,
    detail: reason ?? '',
  });
}

export async function hideReview(
  services: Services,
  trx: Trx,
  decision: Decision & { reason: string },
): Promise<void> {
  const review = await lockReview(trx, decision.id);
  if (review.hiddenReason !== null) throw new Refusal('REVIEW-0007', '이미 숨긴 후기입니다.');
  await setHidden(services, trx, review, decision);
  await tellAuthor(services, trx, review, {
    title: '후기가 숨김 처리되었습니다',
    body: `'${review.packageName}'에 남긴 후기를 운영자가 숨겼습니다. 사유: ${decision.reason}`,
  });
}

export async function showReview(services: Services, trx: Trx, decision: Decision): Promise<void> {
  const review = await lockReview(trx, decision.id);
  if (review.hiddenReason === null) throw new Refusal('REVIEW-0009');
  await setHidden(services, trx, review, { ...decision, reason: null });
  await tellAuthor(services, trx, review, {
    title: '후기가 다시 공개되었습니다',
    body: `'${review.packageName}'에 남긴 후기가 다시 공개되었습니다.`,
  });
}
