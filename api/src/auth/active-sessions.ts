import { type Router, type Services, Refusal } from '../platform';
import { deviceName } from './device-name';
import { endSessions, idleCutoff } from './sessions';

export function activeSessionRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/auth/sessions', async ({ caller }) => {
    const sessions = await db
      .selectFrom('sessions')
      .selectAll()
      .where('memberId', '=', caller.id)
      .where('lastSeenAt', '>', idleCutoff(services))
      .orderBy((eb) => eb('id', '=', caller.sessionId), 'desc')
      .orderBy('lastSeenAt', 'desc')
      .execute();
    return sessions.map(({ id, userAgent, createdAt, lastSeenAt }) => ({
      id,
      device: deviceName(userAgent),
      current: id === caller.sessionId,
      createdAt: createdAt.toISOString(),
      lastSeenAt: lastSeenAt.toISOString(),
    }));
  });

  router.handle('DELETE /api/auth/sessions', async ({ caller }) => {
    await endSessions(db, caller.id, caller.sessionId);
    return { message: '다른 기기에서 모두 로그아웃했습니다.' };
  });

  router.handle('DELETE /api/auth/sessions/{id}', async ({ caller, params, once }) => {
    await once(async (trx) => {
      await trx
        .deleteFrom('sessions')
        .where('id', '=', params.id)
        .where('memberId', '=', caller.id)
        .returning('id')
        .executeTakeFirstOrThrow(() => new Refusal('COMMON-0004', '이미 로그아웃된 기기입니다.'));
    });
    return { message: '선택한 기기에서 로그아웃했습니다.' };
  });
}
