import type { InquirySort } from '@workation/shared/contracts/support/inquiries';
import { type OrderByExpression, sql } from 'kysely';
import {
  type Router,
  type Services,
  type Tables,
  Refusal,
  assertAttachmentTypes,
  sendStoredFile,
} from '../../platform';
import { detach, findAttachment } from './attachments';
import { assertOwnInquiry, lockUnanswered } from './guards';
import { describeAttachment, queryInquiries, readInquiry, readInquiryPage } from './read-inquiries';
import { findSubject } from './subject';
import { deleteInquiry, editInquiry, fileInquiry, reviseInquiry } from './write-inquiries';

const SORT_KEYS: Record<InquirySort['field'], OrderByExpression<Tables, 'inquiries', object>> = {
  id: 'inquiries.id',
  categoryId: 'inquiries.categoryId',
  categoryName: sql`inquiry_categories.name collate "C"`,
  questionTitle: sql`inquiries.title collate "C"`,
  createdAt: 'inquiries.createdAt',
  answerStatus: sql`(inquiries.deleted_at is not null, inquiries.answered_at is not null)`,
};

export function inquiryRoutes(router: Router, services: Services): void {
  const { db, files } = services;

  router.handle('GET /api/qna', ({ caller, query }) => {
    const mine = queryInquiries(db)
      .where('inquiries.memberId', '=', caller.id)
      .orderBy(SORT_KEYS[query.sort.field], query.sort.direction)
      .orderBy('inquiries.id', 'desc');
    return readInquiryPage(db, mine, query);
  });

  router.handle('GET /api/qna/subject', async ({ caller, query }) => ({
    subject: await findSubject(db, caller.id, query),
  }));

  router.handle('GET /api/qna/{id}', async ({ caller, params }) => {
    await assertOwnInquiry(db, params.id, caller.id);
    return readInquiry(db, params.id);
  });

  router.handle('POST /api/qna', async ({ caller, form, uploads, once }) => {
    await assertAttachmentTypes(files, uploads);
    const submission = { ...form, memberId: caller.id, uploads };
    return readInquiry(db, await once((trx) => fileInquiry(services, trx, submission)));
  });

  router.handle('PUT /api/qna/{id}', async ({ caller, params, form, uploads, once }) => {
    await assertAttachmentTypes(files, uploads);
    await once((trx) => editInquiry(trx, params.id, { ...form, memberId: caller.id, uploads }));
    return readInquiry(db, params.id);
  });

  router.handle('DELETE /api/qna/{id}', async ({ caller, params, once }) => {
    await once((trx) => deleteInquiry(services, trx, params.id, caller.id));
    return { message: '문의를 삭제했습니다.' };
  });

  router.handle('GET /api/qna/file/{fileId}', async ({ caller, params, reply }) =>
    sendStoredFile(reply, files, await findAttachment(db, params.fileId, caller)),
  );

  router.handle('GET /api/qna/file/{fileId}/info', async ({ caller, params }) => {
    const file = await findAttachment(db, params.fileId, caller);
    const stored = await files.get(file.key);
    if (!stored) throw new Refusal('QNA-0008');
    stored.stream.destroy();
    return describeAttachment(file);
  });

  router.handle('DELETE /api/qna/file/{fileId}', async ({ caller, params, once }) => {
    await once(async (trx) => {
      const { id, inquiryId } = await findAttachment(trx, params.fileId, caller);
      await lockUnanswered(trx, inquiryId, caller.id);
      await reviseInquiry(trx, inquiryId);
      await detach(services, trx, 'id', id);
    });
    return { message: '파일을 삭제했습니다.' };
  });
}
