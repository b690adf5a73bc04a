import type { VersionedRefundPolicy } from '@workation/shared/contracts/bookings';
import {
  NIGHT_KIND_LABELS,
  type NightKind,
  type RefundPolicy,
} from '@workation/shared/rules/refund';
import {
  type Db,
  type Facts,
  type Services,
  type Trx,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { policyInForce } from './saved-policy';
import { STANDARD_POLICY } from './standard-policy';

/** The rules in force, or those that were in force at version `upTo`. */
export async function readRefundPolicy(db: Db, upTo?: number): Promise<VersionedRefundPolicy> {
  const latest = await db
    .selectFrom('refundPolicies')
    .select(['version', 'policy', 'publishedHolidays'])
    .$if(upTo !== undefined, (query) => query.where('version', '<=', upTo ?? 0))
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { ...policyInForce(latest), version: latest?.version ?? 0 };
}

function factsOf({ graceHours, tiers, peakSeasons, holidays }: RefundPolicy): Facts {
  const rates = tiers.flatMap((tier) =>
    Object.entries(NIGHT_KIND_LABELS).map(([kind, label]): [string, string] => [
      `${tier.daysBefore}일 전 ${label}`,
      `${tier[kind as NightKind]}%`,
    ]),
  );
  return {
    '무료 취소': `${graceHours}시간`,
    ...Object.fromEntries(rates),
    ...Object.fromEntries(peakSeasons.map(({ from, to }) => [`성수기 ${from}~${to}`, '적용'])),
    ...Object.fromEntries(holidays.map(({ day, name }) => [`공휴일 ${day}`, name])),
  };
}

async function assertLatest(trx: Trx, seen: VersionedRefundPolicy): Promise<void> {
  const latest = await readRefundPolicy(trx);
  const changes = describeChanges(factsOf(seen), factsOf(latest)) || '바뀐 값 없음';
  const message = `다른 운영자가 환불 규정을 먼저 수정했습니다. (${changes}) 다시 저장하면 그 수정을 이 화면의 내용으로 덮어씁니다.`;
  assertSeen(seen.version, { version: latest.version, code: 'BOOKING-0022', message });
}

/** Gives the new version. */
export async function saveRefundPolicy(
  services: Services,
  trx: Trx,
  actorId: number,
  { version: versionRead, ...edited }: VersionedRefundPolicy,
): Promise<number> {
  const before = { ...(await readRefundPolicy(trx, versionRead)), version: versionRead };
  await assertLatest(trx, before);

  const version = versionRead + 1;
  const holidays = edited.holidays.toSorted((a, b) => a.day.localeCompare(b.day));
  const policy = { ...edited, holidays };
  const saved = await trx
    .insertInto('refundPolicies')
    .values({
      version,
      policy: JSON.stringify(policy),
      publishedHolidays: STANDARD_POLICY.holidays.map(({ day }) => day),
      createdAt: services.clock.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('version')
    .executeTakeFirst();
  // There is no row to lock, so a rival shows only now, by having taken the version.
  if (!saved) await assertLatest(trx, before);
  await audit(services, trx, {
    actorId,
    action: '환불 규정 수정',
    target: `환불 규정 ${version}판`,
    detail: describeChanges(factsOf(before), factsOf(policy)),
  });
  return version;
}
