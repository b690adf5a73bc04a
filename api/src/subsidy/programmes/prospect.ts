import { type Day, MAX_NIGHTS, addDays, weekdayOf } from '@workation/shared/rules/dates';
import { ceilingFor, supportFor } from '@workation/shared/rules/subsidy/amount';
import type { SubsidyRule } from '@workation/shared/rules/subsidy/rule';
import {
  type StayDates,
  type WeekendTest,
  assessStay,
  officeDaysOf,
} from '@workation/shared/rules/subsidy/stay';
import { type Terms, isWithinBudget } from './judge';

const NO_BUDGET = '지원 예산이 부족해 지원받을 수 없습니다.';

/** What a programme holds out for one stay's dates. */
export interface Prospect {
  /** The full support depends on hours in the office. */
  needsOffice: boolean;
  /** For a party that all qualifies, and books only rooms and office passes: won, or why none. */
  support(participants: number, lodging: number): number | string;
}

/** `judge` in two steps, so that a search assesses the dates once for all of its packages. */
export function prospectOf(terms: Terms, stay: StayDates, isWeekend: WeekendTest): Prospect {
  const { rule } = terms;
  const { paidNights, reasons } = assessStay(rule, stay, isWeekend);
  return {
    needsOffice: officeDaysOf(rule, stay).length > rule.allowedMissedDays,
    support(participants, lodging) {
      if (reasons[0]) return reasons[0];
      const ceiling = ceilingFor(rule, paidNights, participants, lodging);
      if (!isWithinBudget(terms, ceiling)) return NO_BUDGET;
      return supportFor(rule, paidNights, participants, { lodging, flight: 0, leisure: 0 }).amount;
    },
  };
}

/** The shortest stay that the rule accepts, from the first Monday that it covers. */
export function shortestSupportedStay(
  rule: SubsidyRule,
  today: Day,
  isWeekend: WeekendTest,
): StayDates | null {
  const first = rule.validFrom && rule.validFrom > today ? rule.validFrom : today;
  const startDate = addDays(first, (8 - weekdayOf(first)) % 7);
  for (let nights = Math.max(rule.minNights, 1); nights <= MAX_NIGHTS; nights++) {
    const stay = { startDate, endDate: addDays(startDate, nights) };
    if (assessStay(rule, stay, isWeekend).reasons.length === 0) return stay;
  }
  return null;
}
