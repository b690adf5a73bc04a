import { isWrittenNumber } from '@workation/shared/rules/digits';
import { normalizePhone } from '@workation/shared/rules/phone';
import {
  type Router,
  type Services,
  Refusal,
  assertSeen,
  audit,
  containing,
  describeChanges,
  toPage,
  versionOf,
} from '../../platform';
import { type Member, lockMember, lockOperators, roleFacts, updateMember } from '../accounts';
import { suspensionOf } from './suspension';

const awaitsVerification = ({ provider, verifiedAt }: Member): boolean =>
  provider === 'LOCAL' && !verifiedAt;

const toListed = (member: Member, callerId: number) => ({
  ...member,
  awaitsVerification: awaitsVerification(member),
  isMe: member.id === callerId,
  version: versionOf(roleFacts(member.role)),
  suspension: suspensionOf(member),
  createdAt: member.createdAt.toISOString(),
});

export function memberListRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/members', async ({ caller, query }) => {
    const { q, role, suspended, page, size } = query;
    let found = db.selectFrom('members').where('withdrawnAt', 'is', null);
    if (role) found = found.where('role', '=', role);
    if (suspended) found = found.where('suspendedAt', 'is not', null);
    if (q) {
      const phone = isWrittenNumber(q) && normalizePhone(q);
      found = found.where((eb) =>
        eb.or([
          ...(['name', 'email', 'company'] as const).map((text) =>
            eb(text, 'ilike', containing(q)),
          ),
          ...(phone ? [eb('phoneNum', 'like', containing(phone))] : []),
        ]),
      );
    }
    const rows = await found
      .selectAll()
      .orderBy('id', 'desc')
      .limit(size)
      .offset(page * size)
      .execute();
    const { total } = await found
      .select((eb) => eb.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    return toPage(
      rows.map((row) => toListed(row, caller.id)),
      total,
      query,
    );
  });

  router.handle(
    'PUT /api/console/members/{id}/role',
    ({ caller, params: { id }, body: { role, version } }) =>
      db.transaction().execute(async (trx) => {
        if (id === caller.id) throw new Refusal('MEMBER-0003');
        // Of two operators who demote each other at once, the second is refused here.
        if (!(await lockOperators(trx)).includes(caller.id)) throw new Refusal('COMMON-0003');
        const member = await lockMember(trx, id);
        if (!member) throw new Refusal('COMMON-0004');
        if (member.role !== role) {
          assertSeen(version, { facts: roleFacts(member.role) });
          if (awaitsVerification(member)) throw new Refusal('MEMBER-0004');
          if (role === 'STAFF')
            throw new Refusal('COMMON-0002', '현장 직원은 호스트의 초대를 수락해야 됩니다.', {
              field: 'role',
            });
          if (role === 'OPERATOR' && member.suspendedAt) {
            throw new Refusal(
              'MEMBER-0007',
              '정지된 회원은 운영자로 지정할 수 없습니다. 먼저 정지를 풀어 주세요.',
            );
          }
          await updateMember(trx, id, { role });
          await services.events.emit(trx, 'member.roleChanged', { memberId: id, role });
          await audit(services, trx, {
            actorId: caller.id,
            action: '역할 변경',
            target: `회원 ${id}`,
            detail: describeChanges(roleFacts(member.role), roleFacts(role)),
          });
        }
        return toListed({ ...member, role }, caller.id);
      }),
  );
}
