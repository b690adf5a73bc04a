import { sql } from 'kysely';
import { type Caller, type Router, type Services, type Trx, Refusal, audit } from '../../platform';
import { readNotice, readNoticePage } from './read-notices';

type Write = (trx: Trx) => Promise<{ id: number; title: string } | undefined>;

export function noticeRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

  const audited = (caller: Caller, action: string, write: Write): Promise<number> =>
    db.transaction().execute(async (trx) => {
      const notice = await write(trx);
      if (!notice) throw new Refusal('BOARD-0002');
      const target = `공지 ${notice.id}`;
      await audit(services, trx, { actorId: caller.id, action, target, detail: notice.title });
      return notice.id;
    });

  router.handle('GET /api/notice', ({ query }) => readNoticePage(db, query, 'public'));
  router.handle('GET /api/notice/{id}', ({ params }) => readNotice(db, params.id, 'public'));
  router.handle('GET /api/console/notices', ({ query }) => readNoticePage(db, query, 'staff'));
  router.handle('GET /api/console/notices/{id}', ({ params }) =>
    readNotice(db, params.id, 'staff'),
  );

  router.handle('POST /api/console/notices', async ({ caller, body: { published, ...text } }) => {
    const id = await audited(caller, '공지 작성', (trx) =>
      trx
        .insertInto('notices')
        .values({ ...text, publishedAt: published ? clock.now() : null })
        .returning(['id', 'title'])
        .executeTakeFirst(),
    );
    return readNotice(db, id, 'staff');
  });

  router.handle('PUT /api/console/notices/{id}', async ({ caller, params, body }) => {
    const { published, ...text } = body;
    // Rewording a notice does not move it up the list.
    const publishedAt = published ? sql<Date>`coalesce(published_at, ${clock.now()})` : null;
    const id = await audited(caller, '공지 수정', (trx) =>
      trx
        .updateTable('notices')
        .set({ ...text, publishedAt })
        .where('id', '=', params.id)
        .returning(['id', 'title'])
        .executeTakeFirst(),
    );
    return readNotice(db, id, 'staff');
  });

  router.handle('DELETE /api/console/notices/{id}', async ({ caller, params }) => {
    await audited(caller, '공지 삭제', (trx) =>
      trx
        .deleteFrom('notices')
        .where('id', '=', params.id)
        .returning(['id', 'title'])
        .executeTakeFirst(),
    );
    return { message: '공지사항을 삭제했습니다.' };
  });
}
