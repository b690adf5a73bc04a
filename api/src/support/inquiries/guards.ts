import type { Selectable } from 'kysely';
import { type Db, type Tables, type Trx, Refusal } from '../../platform';

type InquiryRow = Selectable<Tables['inquiries']>;

export async function assertOwnInquiry(db: Db, id: number, memberId: number): Promise<void> {
  const row = await db
    .selectFrom('inquiries')
    .select('memberId')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw new Refusal('QNA-0007');
  if (row.memberId !== memberId) throw new Refusal('QNA-0004');
}

/** Every change takes this lock, so an edit and an answer never cross. */
export async function lockInquiry(trx: Trx, id: number): Promise<InquiryRow> {
  const row = await trx
    .selectFrom('inquiries')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!row) throw new Refusal('QNA-0007');
  return row;
}

export async function lockUnanswered(trx: Trx, id: number, memberId: number): Promise<InquiryRow> {
  const row = await lockInquiry(trx, id);
  if (row.memberId !== memberId) throw new Refusal('QNA-0004');
  if (row.answeredAt) throw new Refusal('QNA-0005');
  return row;
}

export async function assertCategoryInUse(db: Db, categoryId: number): Promise<void> {
  const category = await db
    .selectFrom('inquiryCategories')
    .select('active')
    .where('id', '=', categoryId)
    .executeTakeFirst();
  if (!category?.active) throw new Refusal('QNA-0001');
}
