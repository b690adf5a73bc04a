import { readMember } from '../../members';
import { type Router, type Services, type Trx, Refusal, queueMail } from '../../platform';
import { passwordChangedMail } from '../mails';
import { endSessions } from '../sessions';
import { checkPassword, hashPassword, storePassword } from './passwords';

/** Whoever knew the old password is logged out, and the owner hears of the change. */
export async function replacePassword(
  services: Services,
  trx: Trx,
  { memberId, hash, keptSessionId }: { memberId: number; hash: string; keptSessionId?: string },
): Promise<void> {
  await storePassword(trx, memberId, hash);
  await endSessions(trx, memberId, keptSessionId);
  const { email } = await readMember(trx, memberId);
  if (email) await queueMail(services, trx, passwordChangedMail(services, email));
}

export function changePasswordRoutes(router: Router, services: Services): void {
  router.handle('PUT /api/member/profile/password', async ({ caller, body, once }) => {
    const { provider } = await readMember(services.db, caller.id);
    if (provider !== 'LOCAL') throw new Refusal('AUTH-5002');

    const hash = await hashPassword(body.newPassword);
    const change = async (trx: Trx): Promise<true> => {
      if (body.newPassword === body.currentPassword) throw new Refusal('AUTH-5003');
      await replacePassword(services, trx, {
        memberId: caller.id,
        hash,
        keptSessionId: caller.sessionId,
      });
      return true;
    };
    // A wrong guess has to commit its count, so unlike other refusals it spends the key.
    const isChanged = await checkPassword(
      services,
      caller.id,
      body.currentPassword,
      change,
      (work) => once(work, { essence: caller.sessionId }),
    );
    if (!isChanged) throw new Refusal('AUTH-1002');
    return { message: '비밀번호가 변경되었습니다.' };
  });
}
