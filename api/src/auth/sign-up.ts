import { addMember, lockLocalMember, markVerified } from '../members';
import { type Router, type Services, type Trx, Refusal, queueMail } from '../platform';
import { cooldownLeft, findLink, issueLink, lastDestination } from './mailed-links';
import { verificationMail } from './mails';
import { hashPassword, storePassword } from './passwords/passwords';

export function signUpRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('POST /api/auth/join', async ({ body, once }) => {
    const { userId: email, userPwd, name, next } = body;
    const hash = await hashPassword(userPwd);
    const signUp = async (trx: Trx): Promise<void> => {
      const memberId = await addMember(services, trx, { email, name });
      if (memberId === undefined) throw new Refusal('AUTH-1001');
      await storePassword(trx, memberId, hash);
      const token = await issueLink(services, trx, memberId, 'join', next);
      await queueMail(services, trx, verificationMail(services, email, token));
    };
    await once(signUp, { essence: [email, name] });
    return { message: '회원가입이 완료되었습니다. 이메일을 확인해 주세요.' };
  });

  router.handle('POST /api/auth/resend', async ({ query: { userId: email, next }, once }) => {
    await once(async (trx) => {
      const member = await lockLocalMember(trx, email);
      if (!member) return;
      if (member.verifiedAt) throw new Refusal('AUTH-4003');
      const retryAfter = await cooldownLeft(services, trx, member.id, 'resend');
      if (retryAfter > 0) {
        const message = `인증 메일은 ${retryAfter}초 후에 다시 보낼 수 있습니다.`;
        throw new Refusal('AUTH-4004', message, { retryAfter });
      }
      const destination = next ?? (await lastDestination(services, trx, member.id));
      const token = await issueLink(services, trx, member.id, 'resend', destination);
      await queueMail(services, trx, verificationMail(services, email, token));
    });
    return { message: '새 인증 메일을 보냈습니다.' };
  });

  // The link outlives its use, so a member who comes after a mail scanner is told that all is well.
  router.handle('GET /api/auth/verify', async ({ query }) => {
    const link = await findLink(services, db, query.token);
    if (!link || link.purpose === 'reset') throw new Refusal('AUTH-4002');
    if (link.isExpired && !link.isVerified) {
      throw new Refusal('AUTH-4001', undefined, { userId: link.email });
    }
    const { memberId, next } = link;
    if (!(await markVerified(services, db, memberId))) {
      throw new Refusal('AUTH-4003', undefined, next ? { next } : undefined);
    }
    return { message: '이메일 인증이 완료되었습니다.', next };
  });
}
