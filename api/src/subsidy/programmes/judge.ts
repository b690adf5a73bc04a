import { type Day, daysBetween } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { type Support, ceilingFor, supportFor } from '@workation/shared/rules/subsidy/amount';
import type { Costs } from '@workation/shared/rules/subsidy/rule';
import {
  type Assessment,
  type StayDates,
  type WeekendTest,
  assessStay,
} from '@workation/shared/rules/subsidy/stay';
import type { ProgrammeRow } from '../tables';
import { alternativesTo } from './suggestion';

const NO_SUPPORT: Support = { amount: 0, items: { lodging: 0, flight: 0, leisure: 0 } };

type Terms = Pick<ProgrammeRow, 'rule' | 'budget' | 'committed'>;

export interface Party extends StayDates {
  participants: number;
  costs: Costs;
  employerRegion?: string;
}

export interface Verdict extends Assessment, Support {
  eligible: boolean;
  /** What a booking reserves: the most that the party could come to claim. */
  ceiling: number;
}

function budgetReason(remaining: number, participants: number): string {
  return remaining === 0
    ? '예산이 모두 소진되었습니다.'
    : `예산이 소진되어 남은 ${formatWon(remaining)}으로는 ${participants}명을 지원할 수 없습니다.`;
}

/** The one judgement behind both the estimate and the booking, so that they cannot disagree. */
export function judge(terms: Terms, party: Party, isWeekend: WeekendTest): Verdict {
  const { rule } = terms;
  const { participants, costs, employerRegion } = party;
  const { paidNights, reasons } = assessStay(rule, party, isWeekend);
  if (employerRegion && rule.excludedRegions.includes(employerRegion)) {
    reasons.push(`근무지가 ${employerRegion}이면 지원받을 수 없습니다.`);
  }
  const ceiling = ceilingFor(rule, paidNights, participants, costs.lodging);
  const remaining = terms.budget - terms.committed;
  if (ceiling > remaining || remaining === 0) reasons.push(budgetReason(remaining, participants));

  if (reasons.length > 0)
    return { eligible: false, reasons, paidNights, ceiling: 0, ...NO_SUPPORT };
  const support = supportFor(rule, paidNights, participants, costs);
  return { eligible: true, reasons, paidNights, ceiling, ...support };
}

/** The nearest stay that would be supported, with lodging at the same price a night. */
export function suggest(
  terms: Terms,
  party: Party,
  isWeekend: WeekendTest,
  today: Day,
): (StayDates & { text: string }) | null {
  const nights = daysBetween(party.startDate, party.endDate);
  for (const { change, ...stay } of alternativesTo(party, today)) {
    const newNights = daysBetween(stay.startDate, stay.endDate);
    const costs = {
      ...party.costs,
      lodging: Math.floor((party.costs.lodging * newNights) / nights),
    };
    const { amount } = judge(terms, { ...party, ...stay, costs }, isWeekend);
    if (amount > 0) return { ...stay, text: `${change} ${formatWon(amount)} 지원` };
  }
  return null;
}
