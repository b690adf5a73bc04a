import type { Question, WantedSubject } from '@workation/shared/contracts/support/inquiries';
import type { Updateable } from 'kysely';
import { notify } from '../../members';
import {
  type Services,
  type Tables,
  type Trx,
  type Upload,
  Refusal,
  assertSeen,
} from '../../platform';
import { attach, detach } from './attachments';
import { assertCategoryInUse, lockUnanswered } from './guards';
import { textVersionOf } from './read-inquiries';
import { findSubject } from './subject';

export interface Submission extends Question {
  memberId: number;
  uploads?: Upload[];
}

export async function reviseInquiry(
  trx: Trx,
  id: number,
  changes: Updateable<Tables['inquiries']> = {},
): Promise<void> {
  await trx
    .updateTable('inquiries')
    .set((eb) => ({ ...changes, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
}

/** Gives the inquiry's id. */
export async function fileInquiry(
  services: Services,
  trx: Trx,
  submission: Submission & WantedSubject,
): Promise<number> {
  const { memberId, categoryId, questionTitle, questionContent, uploads = [] } = submission;
  await assertCategoryInUse(trx, categoryId);
  const subject = await findSubject(trx, memberId, submission);
  const { id } = await trx
    .insertInto('inquiries')
    .values({
      memberId,
      categoryId,
      title: questionTitle,
      content: questionContent,
      packageId: subject?.packageId,
      bookingId: subject?.bookingId,
      createdAt: services.clock.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await attach(trx, id, uploads);
  if (subject) {
    const which =
      subject.packageName + (subject.bookingId ? ` (예약번호 ${subject.bookingId})` : '');
    await notify(services, trx, {
      memberId: subject.hostId,
      topic: 'answer',
      title: '새 문의가 있습니다',
      body: `${which}\n'${questionTitle}' 문의에 답변해 주세요.`,
      path: `/console/inquiries/${id}`,
      message: { template: 'asked', variables: { 패키지: which } },
    });
  }
  return id;
}

/** Gives the `textVersion` that the edit made. */
export async function editInquiry(
  trx: Trx,
  id: number,
  {
    memberId,
    categoryId,
    questionTitle,
    questionContent,
    uploads = [],
    version,
  }: Submission & { version?: number },
): Promise<number> {
  const inquiry = await lockUnanswered(trx, id, memberId);
  if (inquiry.deletedAt) throw new Refusal('QNA-0006');
  const facts = { 제목: inquiry.title, 내용: inquiry.content };
  assertSeen(version, { facts, version: textVersionOf(inquiry) });
  // An inquiry may stay in a category that has since been hidden.
  if (categoryId !== inquiry.categoryId) await assertCategoryInUse(trx, categoryId);
  const text = { categoryId, title: questionTitle, content: questionContent };
  await reviseInquiry(trx, id, text);
  await attach(trx, id, uploads);
  return textVersionOf(text);
}

export async function deleteInquiry(
  services: Services,
  trx: Trx,
  id: number,
  memberId: number,
): Promise<void> {
  const { deletedAt } = await lockUnanswered(trx, id, memberId);
  await reviseInquiry(trx, id, { content: '', deletedAt: deletedAt ?? services.clock.now() });
  await detach(services, trx, 'inquiryId', id);
}
