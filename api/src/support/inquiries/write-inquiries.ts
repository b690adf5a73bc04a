import type { Question } from '@workation/shared/contracts/support/inquiries';
import type { Updateable } from 'kysely';
import { type Services, type Tables, type Trx, type Upload, Refusal } from '../../platform';
import { attach, detach } from './attachments';
import { assertCategoryInUse, lockUnanswered } from './guards';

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

export async function editInquiry(
  trx: Trx,
  id: number,
  { memberId, categoryId, questionTitle, questionContent, uploads = [] }: Submission,
): Promise<void> {
  const inquiry = await lockUnanswered(trx, id, memberId);
  if (inquiry.deletedAt) throw new Refusal('QNA-0006');
  // An inquiry may stay in a category that has since been hidden.
  if (categoryId !== inquiry.categoryId) await assertCategoryInUse(trx, categoryId);
  await reviseInquiry(trx, id, { categoryId, title: questionTitle, content: questionContent });
  await attach(trx, id, uploads);
}

export function deleteInquiry(services: Services, id: number, memberId: number): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    const { deletedAt } = await lockUnanswered(trx, id, memberId);
    await reviseInquiry(trx, id, { content: '', deletedAt: deletedAt ?? services.clock.now() });
    await detach(services, trx, 'inquiryId', id);
  });
}
