import type { Question } from '@workation/shared/contracts/support/inquiries';
import type { Updateable } from 'kysely';
import {
  type Services,
  type Tables,
  type Trx,
  type Upload,
  Refusal,
  assertAttachmentTypes,
} from '../../platform';
import { attach, detach } from './attachments';
import { assertCategoryInUse, lockUnanswered } from './guards';

export interface Submission extends Question {
  memberId: number;
  uploads?: Upload[];
  requestKey?: string;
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

/** Gives the inquiry's id. A repeated `requestKey` gives the first one's and stores nothing. */
export async function fileInquiry(services: Services, submission: Submission): Promise<number> {
  const { db, files, clock } = services;
  const { memberId, categoryId, uploads = [], requestKey = null } = submission;
  await assertCategoryInUse(db, categoryId);
  await assertAttachmentTypes(files, uploads);

  const created = await db.transaction().execute(async (trx) => {
    const row = await trx
      .insertInto('inquiries')
      .values({
        memberId,
        categoryId,
        requestKey,
        title: submission.questionTitle,
        content: submission.questionContent,
        createdAt: clock.now(),
      })
      .onConflict((conflict) => conflict.columns(['memberId', 'requestKey']).doNothing())
      .returning('id')
      .executeTakeFirst();
    if (row) await attach(trx, row.id, uploads);
    return row;
  });
  if (created) return created.id;

  await Promise.all(uploads.map(({ key }) => files.delete(key)));
  const first = await db
    .selectFrom('inquiries')
    .select('id')
    .where('memberId', '=', memberId)
    .where('requestKey', '=', requestKey)
    .executeTakeFirstOrThrow();
  return first.id;
}

export async function editInquiry(
  { db, files }: Services,
  id: number,
  { memberId, categoryId, questionTitle, questionContent, uploads = [] }: Submission,
): Promise<void> {
  await assertAttachmentTypes(files, uploads);
  await db.transaction().execute(async (trx) => {
    const inquiry = await lockUnanswered(trx, id, memberId);
    if (inquiry.deletedAt) throw new Refusal('QNA-0006');
    // An inquiry may stay in a category that has since been hidden.
    if (categoryId !== inquiry.categoryId) await assertCategoryInUse(trx, categoryId);
    await reviseInquiry(trx, id, { categoryId, title: questionTitle, content: questionContent });
    await attach(trx, id, uploads);
  });
}

export function deleteInquiry(services: Services, id: number, memberId: number): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    const { deletedAt } = await lockUnanswered(trx, id, memberId);
    await reviseInquiry(trx, id, { content: '', deletedAt: deletedAt ?? services.clock.now() });
    await detach(services, trx, 'inquiryId', id);
  });
}
