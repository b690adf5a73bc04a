import { isWeekendNight } from '@workation/shared/rules/refund';
import type { SubsidyRule } from '@workation/shared/rules/subsidy/rule';
import type { WeekendTest } from '@workation/shared/rules/subsidy/stay';
import { readRefundPolicy } from '../../bookings';
import type { Db } from '../../platform';

/** A weekend is what it is for refunds, so the operator keeps one list of holidays. */
export async function weekendTestFor(db: Db, rule: SubsidyRule): Promise<WeekendTest> {
  if (rule.nightRule === 'all') return () => false;
  const policy = await readRefundPolicy(db);
  return (night) => isWeekendNight(night, policy);
}
