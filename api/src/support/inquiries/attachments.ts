import { ATTACHMENT_LIMITS, tooManyFiles } from '@workation/shared/rules/attachments';
import type { Selectable } from 'kysely';
import {
  type Caller,
  type Db,
  type Services,
  type Tables,
  type Trx,
  type Upload,
  Refusal,
} from '../../platform';
import { isInQueueOf } from './subject';

const REMOVAL_QUEUE = 'attachment-removal';

/** The caller holds the inquiry's lock. */
export async function attach(trx: Trx, inquiryId: number, uploads: Upload[]): Promise<void> {
  if (uploads.length === 0) return;
  const earlier = await trx
    .selectFrom('inquiryFiles')
    .select('id')
    .where('inquiryId', '=', inquiryId)
    .execute();
  if (earlier.length + uploads.length > ATTACHMENT_LIMITS.maxCount) {
    throw new Refusal('FILE-0002', tooManyFiles(ATTACHMENT_LIMITS.maxCount));
  }
  await trx
    .insertInto('inquiryFiles')
    .values(uploads.map(({ key, name, size }) => ({ inquiryId, key, name, size })))
    .execute();
}

/** The bytes go by a job, so a rollback keeps them and a crash does not orphan them. */
export async function detach(
  { jobs }: Services,
  trx: Trx,
  column: 'id' | 'inquiryId',
  value: number,
): Promise<void> {
  const removed = await trx
    .deleteFrom('inquiryFiles')
    .where(column, '=', value)
    .returning('key')
    .execute();
  for (const file of removed) await jobs.send(trx, REMOVAL_QUEUE, file);
}

export function removeDetachedFiles({ jobs, files }: Services): Promise<void> {
  return jobs.work<{ key: string }>(REMOVAL_QUEUE, ({ key }) => files.delete(key));
}

/** An attachment is private to its inquiry's author and to those who may answer it. */
export async function findAttachment(
  db: Db,
  fileId: number,
  caller: Caller,
): Promise<Selectable<Tables['inquiryFiles']>> {
  const file = await db
    .selectFrom('inquiryFiles')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryFiles.inquiryId')
    .selectAll('inquiryFiles')
    .select(['inquiries.memberId', isInQueueOf(caller).as('mayAnswer')])
    .where('inquiryFiles.id', '=', fileId)
    .executeTakeFirst();
  if (!file) throw new Refusal('QNA-0008');
  if (file.memberId !== caller.id && !file.mayAnswer) throw new Refusal('QNA-0004');
  return file;
}
