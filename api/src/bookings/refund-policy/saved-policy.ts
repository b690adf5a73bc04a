import type { Day } from '@workation/shared/rules/dates';
import type { RefundPolicy } from '@workation/shared/rules/refund';
import { STANDARD_POLICY } from './standard-policy';

export interface SavedPolicy {
  policy: RefundPolicy;
  publishedHolidays: Day[];
}

/**
 * An operator's rules, with the public holidays that have been declared or withdrawn since they
 * were saved. The days that the operator added, renamed or removed stay so.
 */
export function policyInForce(
  saved: SavedPolicy | null | undefined,
  published = STANDARD_POLICY.holidays,
): RefundPolicy {
  if (!saved) return STANDARD_POLICY;
  const knownThen = new Set(saved.publishedHolidays);
  const knownNow = new Set(published.map(({ day }) => day));
  const kept = saved.policy.holidays.filter(({ day }) => knownNow.has(day) || !knownThen.has(day));
  const declared = published.filter(
    ({ day }) => !knownThen.has(day) && !kept.some((own) => own.day === day),
  );
  const holidays = [...kept, ...declared].sort((a, b) => a.day.localeCompare(b.day));
  return { ...saved.policy, holidays };
}
