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

export type Terms = Pick<ProgrammeRow, 'rule' | 'budget' | 'committed'>;

export interface Party extends StayDates {
  participants: number;
  costs: Costs;
  /** The part of `costs.lodging` that does not grow with the nights. */
  officeCost?: number;
  employerRegion?: string;
}

export interface Verdict extends Assessment, Support {
  eligible: boolean;
  /** What a booking reserves: the most that the party could come to claim. */
  ceiling: number;
}

/** A booking holds more than its estimate, so what is left can look like enough when it is not. */
function budgetReason(
  remaining: number,
  { participants }: Party,
  heldFor: (people: number) => number,
): string {
  if (remaining === 0) return '예산이 모두 소진되었습니다.';
  const held = heldFor(participants);
  const each = `1인당 ${formatWon(Math.ceil(held / participants))}`;
  let fitting = participants - 1;
  while (fitting > 0 && heldFor(fitting) > remaining) fitting -= 1;
  return [
    `남은 예산이 ${formatWon(remaining)}뿐입니다.`,
    '예약할 때는 나중에 청구할 수 있는 최대 금액을 잡아 두므로',
    participants > 1 ? `${each}, 모두 ${formatWon(held)}이 필요합니다.` : `${each}이 필요합니다.`,
    fitting > 0 && `${fitting}명까지는 신청할 수 있습니다.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function isWithinBudget({ budget, committed }: Terms, ceiling: number): boolean {
  return committed < budget && ceiling <= budget - committed;
}

/** The one judgement behind both the estimate and the booking, so that they cannot disagree. */
export function judge(terms: Terms, party: Party, isWeekend: WeekendTest): Verdict {
  const { rule } = terms;
  const { participants, costs, employerRegion } = party;
  const { paidNights, reasons } = assessStay(rule, party, isWeekend);
  if (employerRegion && rule.excludedRegions.includes(employerRegion)) {
    reasons.push(`근무지가 ${employerRegion}이면 지원받을 수 없습니다.`);
  }
  const heldFor = (people: number): number => ceilingFor(rule, paidNights, people, costs.lodging);
  const ceiling = heldFor(participants);
  if (!isWithinBudget(terms, ceiling)) {
    reasons.push(budgetReason(terms.budget - terms.committed, party, heldFor));
  }

  if (reasons.length > 0)
    return { eligible: false, reasons, paidNights, ceiling: 0, ...NO_SUPPORT };
  const support = supportFor(rule, paidNights, participants, costs);
  return { eligible: true, reasons, paidNights, ceiling, ...support };
}

/** The nearest stay that would be supported, with rooms at the same price a night. */
export function suggest(
  terms: Terms,
  party: Party,
  isWeekend: WeekendTest,
  today: Day,
): (StayDates & { text: string; lodging: number }) | null {
  const nights = daysBetween(party.startDate, party.endDate);
  const { officeCost = 0 } = party;
  const rooms = party.costs.lodging - officeCost;
  for (const { change, ...stay } of alternativesTo(party, today)) {
    const newNights = daysBetween(stay.startDate, stay.endDate);
    const lodging = officeCost + Math.floor((rooms * newNights) / nights);
    const costs = { ...party.costs, lodging };
    const { amount } = judge(terms, { ...party, ...stay, costs }, isWeekend);
    if (amount > 0) return { ...stay, lodging, text: `${change} ${formatWon(amount)} 지원` };
  }
  return null;
}
