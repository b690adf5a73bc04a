import { joinBody } from '@workation/shared/contracts/auth';
import { addMember, lockLocalMember, markVerified, roleFacts, updateMember } from '../members';
import { type Services, audit, describeChanges, validate } from '../platform';
import { hashPassword, storePassword } from './passwords/passwords';
import { endSessions } from './sessions';

/**
 * Makes a verified operator, or throws a `Refusal` naming the bad field. An e-mail account that
 * already has the address is promoted and given this password, which also recovers a lost site.
 */
export async function createOperator(
  services: Services,
  input: { email: string; name: string; password: string },
): Promise<{ id: number; created: boolean }> {
  const {
    userId: email,
    name,
    userPwd,
  } = validate(joinBody, {
    userId: input.email,
    name: input.name,
    userPwd: input.password,
  });
  const hash = await hashPassword(userPwd);

  return services.db.transaction().execute(async (trx) => {
    const addedId = await addMember(services, trx, { email, name });
    const member = await lockLocalMember(trx, email);
    if (!member) throw new Error('The account was withdrawn meanwhile. Try again.');
    const { id } = member;
    await updateMember(trx, id, { name, role: 'OPERATOR' });
    await markVerified(services, trx, id);
    await storePassword(trx, id, hash);
    await endSessions(trx, id);
    await audit(services, trx, {
      actorId: null,
      action: '운영자 생성',
      target: `회원 ${id}`,
      detail: describeChanges(addedId ? {} : roleFacts(member.role), roleFacts('OPERATOR')),
    });
    return { id, created: addedId !== undefined };
  });
}
