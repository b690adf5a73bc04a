import { lockLocalMember, markVerified, updateMember } from '../../members';
import { type Db, type Router, type Services, type Trx, Refusal, queueMail } from '../../platform';
import { type MailedLink, cooldownLeft, findLink, issueLink } from '../mailed-links';
import { passwordResetMail } from '../mails';
import { replacePassword } from './change-password';
import { hashPassword } from './passwords';

export function resetPasswordRoutes(router: Router, services: Services): void {
  const { db } = services;

  async function readLink(from: Db, token: string): Promise<MailedLink> {
    const link = await findLink(services, from, token);
    if (link?.purpose !== 'reset') throw new Refusal('AUTH-5001');
    const { next } = link;
    if (link.isExpired) throw new Refusal('AUTH-5001', undefined, next ? { next } : undefined);
    return link;
  }

  // The reply is the same whether or not the address has an account.
  router.handle('POST /api/auth/password/forgot', async ({ body: { userId: email, next } }) => {
    await db.transaction().execute(async (trx) => {
      const member = await lockLocalMember(trx, email);
      if (!member || (await cooldownLeft(services, trx, member.id, 'reset')) > 0) return;
      const token = await issueLink(services, trx, member.id, 'reset', next);
      await queueMail(services, trx, passwordResetMail(services, email, token));
    });
    return { message: '가입된 이메일이라면 비밀번호 재설정 링크를 보냈습니다.' };
  });

  router.handle('GET /api/auth/password/reset', async ({ query }) => {
    const { email, next, isVerified } = await readLink(db, query.token);
    return { userId: email, next, ...(!isVerified && { needsName: true }) };
  });

  router.handle('POST /api/auth/password/reset', async ({ body, once }) => {
    const hash = await hashPassword(body.newPassword);
    const reset = async (trx: Trx): Promise<void> => {
      const { memberId, email } = await readLink(trx, body.token);
      // Read again under the lock: of two simultaneous uses, the second finds the link gone.
      await lockLocalMember(trx, email);
      await readLink(trx, body.token);
      // The link proves the address, so its owner can take over an account made in their name.
      const isTakenOver = await markVerified(services, trx, memberId);
      if (isTakenOver && body.name) await updateMember(trx, memberId, { name: body.name });
      await replacePassword(services, trx, { memberId, hash });
    };
    await once(reset, { essence: body.token });
    return { message: '비밀번호가 변경되었습니다. 새 비밀번호로 로그인해 주세요.' };
  });
}
