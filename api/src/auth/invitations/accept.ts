import { addMember, lockLocalMember, markVerified, updateMember } from '../../members/accounts';
import { audit } from '../../platform/audit';
import type { Db } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Router } from '../../platform/router';
import type { Services } from '../../platform/services';
import { hashPassword, storePassword } from '../passwords/passwords';
import { hashSecret } from '../secrets';

export function acceptInvitationRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

  const lockInvitation = (from: Db, token: string) =>
    from
      .selectFrom('hostInvitations')
      .selectAll()
      .where('tokenHash', '=', hashSecret(token))
      .where('expiresAt', '>', clock.now())
      .forUpdate()
      .executeTakeFirstOrThrow(() => new Refusal('AUTH-6001'));

  router.handle('GET /api/auth/invitation', async ({ query }) => {
    const { email, name } = await lockInvitation(db, query.token);
    return { email, name, hasAccount: Boolean((await lockLocalMember(db, email))?.verifiedAt) };
  });

  router.handle('POST /api/auth/invitation', async ({ body }) => {
    const { email, name } = await lockInvitation(db, body.token);
    const hash = body.userPwd && (await hashPassword(body.userPwd));
    await db.transaction().execute(async (trx) => {
      await addMember(services, trx, { email, name });
      const member = await lockLocalMember(trx, email);
      const invitation = await lockInvitation(trx, body.token);
      if (!member) throw new Refusal('AUTH-6001');

      // Anyone may have made an unverified account at this address, so its password cannot stay.
      if (await markVerified(services, trx, member.id)) {
        if (!hash) throw new Refusal('AUTH-0002');
        await storePassword(trx, member.id, hash);
        await updateMember(trx, member.id, { name: body.name ?? name });
      }
      if (member.role === 'MEMBER') await updateMember(trx, member.id, { role: 'HOST' });
      await trx.deleteFrom('hostInvitations').where('id', '=', invitation.id).execute();
      await audit(services, trx, {
        actorId: member.id,
        action: '호스트 초대 수락',
        target: `초대 ${invitation.id}`,
      });
    });
    return { message: '호스트로 등록되었습니다.' };
  });
}
