import {
  addMember,
  findLocalMember,
  lockLocalMember,
  markVerified,
  roleFacts,
  updateMember,
} from '../../members';
import {
  type Db,
  type Router,
  type Services,
  type Trx,
  Refusal,
  audit,
  describeChanges,
} from '../../platform';
import { hashPassword, storePassword } from '../passwords/passwords';
import { hashSecret } from '../secrets';

export function acceptInvitationRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

  const invitationFor = (from: Db, token: string) =>
    from
      .selectFrom('hostInvitations')
      .selectAll()
      .where('tokenHash', '=', hashSecret(token))
      .where('expiresAt', '>', clock.now());
  const lapsed = (): Refusal => new Refusal('AUTH-6001');

  router.handle('GET /api/auth/invitation', async ({ query }) => {
    const { email, name } = await invitationFor(db, query.token).executeTakeFirstOrThrow(lapsed);
    return { email, name, hasAccount: Boolean((await findLocalMember(db, email))?.verifiedAt) };
  });

  router.handle('POST /api/auth/invitation', async ({ body, once }) => {
    const hash = body.userPwd && (await hashPassword(body.userPwd));
    const accept = async (trx: Trx): Promise<void> => {
      const { email, name } = await invitationFor(trx, body.token).executeTakeFirstOrThrow(lapsed);
      await addMember(services, trx, { email, name });
      const member = await lockLocalMember(trx, email);
      const invitation = await invitationFor(trx, body.token)
        .forUpdate()
        .executeTakeFirstOrThrow(lapsed);
      if (!member) throw lapsed();

      // Anyone may have made an unverified account at this address, so its password cannot stay.
      if (await markVerified(services, trx, member.id)) {
        if (!hash) throw new Refusal('AUTH-0002');
        await storePassword(trx, member.id, hash);
        await updateMember(trx, member.id, { name: body.name ?? name });
      }
      const role = member.role === 'MEMBER' ? 'HOST' : member.role;
      await updateMember(trx, member.id, { role });
      await trx.deleteFrom('hostInvitations').where('id', '=', invitation.id).execute();
      await audit(services, trx, {
        actorId: member.id,
        action: '호스트 초대 수락',
        target: `초대 ${invitation.id}`,
        detail: describeChanges(roleFacts(member.role), roleFacts(role)),
      });
    };
    await once(accept, { essence: body.token });
    return { message: '호스트로 등록되었습니다.' };
  });
}
