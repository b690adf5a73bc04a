import type { Role } from '@workation/shared/rules/roles';
import { roleFacts, updateMember } from '../../members';
import { type Db, type Services, audit, describeChanges } from '../../platform';
import type { Invitation } from '../hooks';

export const mayBecomeHost = (role: Role): boolean => role === 'MEMBER' || role === 'STAFF';

export async function findHostInvitation(
  services: Services,
  db: Db,
  tokenHash: string,
): Promise<Invitation | undefined> {
  const row = await db
    .selectFrom('hostInvitations')
    .selectAll()
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', services.clock.now())
    .executeTakeFirst();
  if (!row) return undefined;

  return {
    email: row.email,
    name: row.name,
    async accept(trx, member) {
      const used = trx.deleteFrom('hostInvitations').where('tokenHash', '=', tokenHash);
      if (!(await used.returning('id').executeTakeFirst())) return false;
      const role = mayBecomeHost(member.role) ? 'HOST' : member.role;
      await updateMember(trx, member.id, { role });
      await audit(services, trx, {
        actorId: member.id,
        action: '호스트 초대 수락',
        target: `초대 ${row.id}`,
        detail: describeChanges(roleFacts(member.role), roleFacts(role)),
      });
      return true;
    },
  };
}
