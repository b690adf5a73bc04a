import { clearSessionCookie } from '../auth/session-cookie';
import type { Db } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Router } from '../platform/router';
import type { Services } from '../platform/services';
import { lockOperators } from './accounts';

async function findBlockers(services: Services, db: Db, memberId: number): Promise<string[]> {
  const blockers: string[] = [];
  for (const { privacy } of services.areas) {
    blockers.push(...((await privacy?.blockers?.(db, memberId, services)) ?? []));
  }
  return blockers;
}

async function withdraw(services: Services, trx: Db, memberId: number): Promise<void> {
  await lockOperators(trx);
  // This lock waits for every transaction that is adding a row for the member, such as a booking.
  await trx.selectFrom('members').select('id').where('id', '=', memberId).forUpdate().execute();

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

  router.handle('DELETE /api/member/profile/withdraw', async ({ caller, reply }) => {
    await db.transaction().execute((trx) => withdraw(services, trx, caller.id));
    clearSessionCookie(services, reply);
    return { message: '회원 탈퇴가 완료되었습니다.' };
  });
}
