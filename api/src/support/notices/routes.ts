import type { Router, Services } from '../../platform';
import { readNotice, readNoticePage } from './read-notices';
import { deleteNotice, editNotice, writeNotice } from './write-notices';

export function noticeRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/notice', ({ query }) => readNoticePage(db, query, 'public'));
  router.handle('GET /api/notice/{id}', ({ params }) => readNotice(db, params.id, 'public'));
  router.handle('GET /api/console/notices', ({ query }) => readNoticePage(db, query, 'staff'));
  router.handle('GET /api/console/notices/{id}', ({ params }) =>
    readNotice(db, params.id, 'staff'),
  );

  router.handle('POST /api/console/notices', async ({ caller, body, once }) =>
    readNotice(db, await once((trx) => writeNotice(services, trx, caller.id, body)), 'staff'),
  );

  router.handle('PUT /api/console/notices/{id}', async ({ caller, params, body, once }) => {
    const { version, ...draft } = body;
    await once((trx) =>
      editNotice(services, trx, { actorId: caller.id, ...params, version }, draft),
    );
    return readNotice(db, params.id, 'staff');
  });

  router.handle('DELETE /api/console/notices/{id}', async ({ caller, params, query, once }) => {
    await once((trx) => deleteNotice(services, trx, { actorId: caller.id, ...params, ...query }));
    return { message: '공지사항을 삭제했습니다.' };
  });
}
