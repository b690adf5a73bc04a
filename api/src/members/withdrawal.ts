import { type Db, type Router, type Services, type Trx, Refusal } from '../platform';
import { lockOperators } from './accounts';

async function findBlockers(services: Services, db: Db, memberId: number): Promise<string[]> {
  const blockers: string[] = [];
  for (const { privacy } of services.areas) {
    blockers.push(...((await privacy?.blockers?.(db, memberId, services)) ?? []));
  }
  return blockers;
}

export async function withdraw(services: Services, trx: Trx, memberId: number): Promise<void> {
  await lockOperators(trx);
  // This lock waits for every transaction that is adding a row for the member, such as a booking.
  // One that comes later waits for it in turn, and is refused by a `present_member` trigger.
  const member = trx.selectFrom('members').select('withdrawnAt').where('id', '=', memberId);
  if ((await member.forUpdate().executeTakeFirstOrThrow()).withdrawnAt) return;

  const blockers = await findBlockers(services, trx, memberId);
  if (blockers.length > 0) {
    throw new Refusal('MEMBER-0002', `아직 탈퇴할 수 없습니다. ${blockers.join(' ')}`, {
      blockers,
    });
  }
  // The profile goes last, so that each area can first set aside what the law has it keep.
  for (const { privacy } of services.areas.toReversed()) {
    await privacy?.erase?.(trx, memberId, services);
  }
}

export function withdrawalRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/member/withdrawal', async ({ caller }) => ({
    blockers: await findBlockers(services, db, caller.id),
  }));
}
