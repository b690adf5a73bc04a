import type { StaffInquiry } from '@workation/shared/contracts/support/answers';
import type { Attachment } from '@workation/shared/contracts/support/inquiries';
import type { SelectQueryBuilder, Selectable } from 'kysely';
import {
  type Db,
  type Page,
  type PageRequest,
  type Tables,
  Refusal,
  toPage,
  versionOf,
} from '../../platform';

export type InquiryQuery = SelectQueryBuilder<
  Tables,
  'inquiries' | 'inquiryCategories' | 'members',
  object
>;

export function queryInquiries(db: Db): InquiryQuery {
  return db
    .selectFrom('inquiries')
    .innerJoin('inquiryCategories', 'inquiryCategories.id', 'inquiries.categoryId')
    .innerJoin('members', 'members.id', 'inquiries.memberId');
}

export function describeAttachment({
  id,
  name,
  size,
}: Selectable<Tables['inquiryFiles']>): Attachment {
  return { id, fileUrl: `/api/qna/file/${id}`, orgName: name, size };
}

export function textVersionOf(
  text: Pick<Tables['inquiries'], 'categoryId' | 'title' | 'content'>,
): number {
  return versionOf({ 유형: String(text.categoryId), 제목: text.title, 내용: text.content });
}

export async function readInquiries(db: Db, query: InquiryQuery): Promise<StaffInquiry[]> {
  const rows = await query
    .selectAll('inquiries')
    .select([
      'inquiryCategories.name as categoryName',
      'members.name as memberName',
      'members.email as memberEmail',
    ])
    .select((eb) =>
      eb
        .selectFrom('packages')
        .select('packages.name')
        .whereRef('packages.id', '=', 'inquiries.packageId')
        .as('packageName'),
    )
    .execute();
  if (rows.length === 0) return [];
  const ids = rows.map((row) => row.id);
  const files = await db
    .selectFrom('inquiryFiles')
    .selectAll()
    .where('inquiryId', 'in', ids)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    id: row.id,
    categoryId: row.categoryId,
    categoryName: row.categoryName,
    questionTitle: row.title,
    questionContent: row.content,
    createdAt: row.createdAt.toISOString(),
    answerStatus: row.answeredAt ? 'Y' : 'N',
    delYn: row.deletedAt ? 'Y' : 'N',
    filesUrl: files.filter((file) => file.inquiryId === row.id).map(describeAttachment),
    opening: row.opening,
    answerContent: row.answerContent,
    closing: row.closing,
    answeredAt: row.answeredAt?.toISOString() ?? null,
    answeredBy: row.answeredAt && (row.answeredBy ?? '운영자'),
    subject:
      row.packageId === null
        ? null
        : {
            packageId: row.packageId,
            packageName: row.packageName ?? '',
            bookingId: row.bookingId,
          },
    memberName: row.memberName,
    memberEmail: row.memberEmail,
    version: row.version,
    textVersion: textVersionOf(row),
  }));
}

export async function readInquiry(db: Db, id: number): Promise<StaffInquiry> {
  const [inquiry] = await readInquiries(db, queryInquiries(db).where('inquiries.id', '=', id));
  if (!inquiry) throw new Refusal('QNA-0007');
  return inquiry;
}

export async function readInquiryPage(
  db: Db,
  query: InquiryQuery,
  request: PageRequest,
): Promise<Page<StaffInquiry>> {
  const { total } = await query
    .clearOrderBy()
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const slice = query.limit(request.size).offset(request.page * request.size);
  return toPage(await readInquiries(db, slice), total, request);
}
