import type { VersionedRefundPolicy } from '@workation/shared/contracts/bookings';
import { type Db, type Services, Refusal, audit } from '../../platform';
import { STANDARD_POLICY } from './standard-policy';

export async function readRefundPolicy(db: Db): Promise<VersionedRefundPolicy> {
  const latest = await db
    .selectFrom('refundPolicies')
    .select(['version', 'policy'])
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { ...(latest?.policy ?? STANDARD_POLICY), version: latest?.version ?? 0 };
}

export function saveRefundPolicy(
  services: Services,
  actorId: number,
  { version: versionRead, ...edited }: VersionedRefundPolicy,
): Promise<VersionedRefundPolicy> {
  const version = versionRead + 1;
  const holidays = edited.holidays.toSorted((a, b) => a.day.localeCompare(b.day));
  const policy = { ...edited, holidays };
  return services.db.transaction().execute(async (trx) => {
    if ((await readRefundPolicy(trx)).version !== versionRead) throw new Refusal('BOOKING-0022');
    const saved = await trx
      .insertInto('refundPolicies')
      .values({ version, policy: JSON.stringify(policy), createdAt: services.clock.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('version')
      .executeTakeFirst();
    if (!saved) throw new Refusal('BOOKING-0022');
    await audit(services, trx, {
      actorId,
      action: '환불 규정 수정',
      target: `환불 규정 ${version}판`,
    });
    return { ...policy, version };
  });
}
