import type { Area } from '../platform/area';
import sessions from './migrations/0110-sessions';
import credentials from './migrations/0111-credentials';
import { SESSION_COOKIE } from './sessions';

export const authArea: Area = {
  name: 'auth',
  migrations: { '0110-sessions': sessions, '0111-credentials': credentials },
  routes(router, { db }) {
    router.handle('GET /api/auth/userInfo', async ({ caller }) => {
      const { name, email, role, profileImageUrl } = await db
        .selectFrom('members')
        .selectAll()
        .where('id', '=', caller.id)
        .executeTakeFirstOrThrow();
      return { name, userId: email ?? '', userRole: role, profileImageUrl };
    });

    router.handle('POST /api/auth/logout', async ({ caller, reply }) => {
      if (caller) await db.deleteFrom('sessions').where('id', '=', caller.sessionId).execute();
      reply.clearCookie(SESSION_COOKIE, { path: '/' });
      return { message: '정상적으로 로그아웃되었습니다.' };
    });
  },
};
