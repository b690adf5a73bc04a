import {
  addMember,
  findLocalMember,
  lockLocalMember,
  markVerified,
  updateMember,
} from '../../members';
import { type Db, type Router, type Services, type Trx, Refusal, hook } from '../../platform';
import type { Invitation } from '../hooks';
import { hashPassword, storePassword } from '../passwords/passwords';
import { hashSecret } from '../secrets';
import { findHostInvitation } from './host-invitation';

const lapsed = (): Refusal => new Refusal('AUTH-6001');

async function findInvitation(services: Services, db: Db, token: string): Promise<Invitation> {
  const tokenHash = hashSecret(token);
  const invitation =
    (await findHostInvitation(services, db, tokenHash)) ??
    (await hook(services, 'findStaffInvitation')(services, db, tokenHash));
  if (!invitation) throw lapsed();
  return invitation;
}

export function acceptInvitationRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/auth/invitation', async ({ query }) => {
    const { email, name, post } = await findInvitation(services, db, query.token);
    return {
      email,
      name,
      post,
      hasAccount: Boolean((await findLocalMember(db, email))?.verifiedAt),
    };
  });

  router.handle('POST /api/auth/invitation', async ({ body, once }) => {
    const hash = body.userPwd && (await hashPassword(body.userPwd));
    const accept = async (trx: Trx): Promise<{ isStaff: boolean }> => {
      const invitation = await findInvitation(services, trx, body.token);
      const { email, name } = invitation;
      await addMember(services, trx, { email, name });
      const member = await lockLocalMember(trx, email);
      if (!member || !(await invitation.accept(trx, member))) throw lapsed();

      // Anyone may have made an unverified account at this address, so its password cannot stay.
      if (await markVerified(services, trx, member.id)) {
        if (!hash) throw new Refusal('AUTH-0002');
        await storePassword(trx, member.id, hash);
        await updateMember(trx, member.id, { name: body.name ?? name });
      }
      return { isStaff: invitation.post !== undefined };
    };
    // A key that an earlier version spent has no result.
    const accepted = await once<{ isStaff: boolean } | undefined>(accept, { essence: body.token });
    return {
      message: accepted?.isStaff ? '현장 직원으로 등록되었습니다.' : '호스트로 등록되었습니다.',
    };
  });
}
