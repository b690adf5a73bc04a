import { findLocalMember, readMember, withdraw } from '../members';
import { type Router, type Services, Refusal } from '../platform';
import { endCookieSession, isReplaced, replaceSession } from './browser-login';
import { checkPassword } from './passwords/passwords';
import { clearSessionCookie, setSessionCookie } from './session-cookie';

export function loginRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('POST /api/auth/login', async ({ body, request, reply }) => {
    const member = await findLocalMember(db, body.userId);
    const session = await checkPassword(services, member?.id, body.userPwd, (trx, memberId) => {
      if (!member?.verifiedAt) throw new Refusal('AUTH-1003');
      return replaceSession(services, trx, request, memberId);
    });
    if (!session) throw new Refusal('AUTH-0003');

    setSessionCookie(services, reply, session.cookie);
    // A token of the previous login may have been renewed on the way in.
    reply.removeHeader('Authorization');
    return { accessToken: session.accessToken };
  });

  router.handle('GET /api/auth/userInfo', async ({ caller, request }) => {
    const { name, email, role, profileImageUrl, suspensionReason } = await readMember(
      db,
      caller.id,
    );
    return {
      memberId: caller.id,
      name,
      userId: email ?? '',
      userRole: role,
      profileImageUrl,
      suspensionReason: suspensionReason ?? undefined,
      ...((await isReplaced(services, request, caller.id)) && { isReplaced: true }),
    };
  });

  router.handle('POST /api/auth/logout', async ({ caller, request, reply }) => {
    if (caller) await db.deleteFrom('sessions').where('id', '=', caller.sessionId).execute();
    await endCookieSession(db, request);
    clearSessionCookie(services, reply);
    return { message: '정상적으로 로그아웃되었습니다.' };
  });

  router.handle('DELETE /api/member/profile/withdraw', async ({ caller, reply }) => {
    await db.transaction().execute((trx) => withdraw(services, trx, caller.id));
    clearSessionCookie(services, reply);
    return { message: '회원 탈퇴가 완료되었습니다.' };
  });
}
