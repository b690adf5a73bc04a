import type { Notice, NoticeRow } from '@workation/shared/contracts/support/notices';
import type { Selectable } from 'kysely';
import {
  type Db,
  type Facts,
  type Page,
  type PageRequest,
  type Tables,
  Refusal,
  containing,
  toPage,
  versionOf,
} from '../../platform';

/** Only staff see drafts. */
type Audience = 'public' | 'staff';

export type StoredNotice = Selectable<Tables['notices']>;

export function noticeFacts(notice: Omit<StoredNotice, 'id'>): Facts {
  return {
    제목: notice.title,
    내용: notice.content,
    고정: notice.pinned ? '예' : '아니요',
    상태: notice.publishedAt ? '공개' : '임시 저장',
  };
}

function visibleTo(db: Db, audience: Audience) {
  const notices = db.selectFrom('notices');
  return audience === 'staff' ? notices : notices.where('publishedAt', 'is not', null);
}

function withIsoDate<Row extends { publishedAt: Date | null }>(row: Row) {
  return { ...row, publishedAt: row.publishedAt?.toISOString() ?? null };
}

export async function readNotice(db: Db, id: number, audience: Audience): Promise<Notice> {
  const notice = await visibleTo(db, audience)
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal('BOARD-0002'));
  return { ...withIsoDate(notice), version: versionOf(noticeFacts(notice)) };
}

export async function readNoticePage(
  db: Db,
  request: PageRequest & { q?: string },
  audience: Audience,
): Promise<Page<NoticeRow>> {
  const pattern = containing(request.q ?? '');
  const matches = visibleTo(db, audience).where((eb) =>
    eb('title', 'ilike', pattern).or('content', 'ilike', pattern),
  );
  const { total } = await matches
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await matches
    .select(['id', 'title', 'pinned', 'publishedAt'])
    .orderBy('pinned', 'desc')
    .orderBy('publishedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(request.size)
    .offset(request.page * request.size)
    .execute();
  return toPage(rows.map(withIsoDate), total, request);
}

export async function noticePaths(db: Db): Promise<string[]> {
  const notices = await visibleTo(db, 'public').select('id').orderBy('id', 'desc').execute();
  return notices.map(({ id }) => `/notice/${id}`);
}
