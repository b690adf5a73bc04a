import type { Question } from '@workation/shared/contracts/support/inquiries';
import type { Updateable } from 'kysely';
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
  { clock }: Services,
  trx: Trx,
  { memberId, categoryId, questionTitle, questionContent, uploads = [] }: Submission,
): Promise<number> {
  await assertCategoryInUse(trx, categoryId);
  const { id } = await trx
    .insertInto('inquiries')
    .values({
      memberId,
      categoryId,
      title: questionTitle,
      content: questionContent,
      createdAt: clock.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await attach(trx, id, uploads);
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
