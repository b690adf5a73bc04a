import { type PricedOption, lineAmount } from '../price';
import type { Costs, SubsidyRule } from './rule';

/** The part of a rule that sets amounts. */
type Caps = Pick<
  SubsidyRule,
  'perNight' | 'lodgingCap' | 'maxPaidNights' | 'flightCap' | 'leisureCap' | 'overallCap'
>;

export interface Support {
  /** Each item after its own cap; the overall cap may bring `amount` below their sum. */
  items: Costs;
  amount: number;
}

/** The support for a party whose members share `costs` equally. */
export function supportFor(
  rule: Caps,
  paidNights: number,
  participants: number,
  costs: Costs,
): Support {
  const nights = Math.min(paidNights, rule.maxPaidNights ?? Infinity);
  const lodgingCap = Math.min(rule.perNight * nights, rule.lodgingCap ?? Infinity);
  const items = {
    lodging: Math.min(costs.lodging, lodgingCap * participants),
    flight: Math.min(costs.flight, rule.flightCap * participants),
    leisure: Math.min(costs.leisure, rule.leisureCap * participants),
  };
  const sum = items.lodging + items.flight + items.leisure;
  const amount = rule.overallCap === null ? sum : Math.min(sum, rule.overallCap * participants);
  return { items, amount };
}

/** The most that a party could claim. Flights and leisure may be receipts that come later. */
export function ceilingFor(
  rule: Caps,
  paidNights: number,
  participants: number,
  lodging: number,
): number {
  const costs = { lodging, flight: Infinity, leisure: Infinity };
  return supportFor(rule, paidNights, participants, costs).amount;
}

/** What the shortest stay holds for one person, when its lodging reaches the cap. */
export function leastHeld(rule: Caps & Pick<SubsidyRule, 'minNights'>): number {
  return ceilingFor(rule, rule.minNights, 1, Infinity);
}

/**
 * What a booking's lines add to each item. Meals and the surcharge are never supported. `nights` is
 * only for lines that the server has not quoted.
 */
export function bookedCosts(options: readonly PricedOption[], nights = 1): Costs {
  const sumOf = (...types: string[]): number =>
    options
      .filter(({ type }) => types.includes(type))
      .reduce((sum, option) => sum + lineAmount(option, nights), 0);
  return { lodging: sumOf('ACCOMMODATION', 'OFFICE'), flight: 0, leisure: sumOf('ACTIVITY') };
}

/** One person's share, rounded down so that the shares never add up to more than was spent. */
export function shareOf(costs: Costs, participants: number): Costs {
  return {
    lodging: Math.floor(costs.lodging / participants),
    flight: Math.floor(costs.flight / participants),
    leisure: Math.floor(costs.leisure / participants),
  };
}

/** What one person spent: their share of the booking, and their own receipts. */
export function withReceipts(share: Costs, receipts: Omit<Costs, 'lodging'>): Costs {
  return { ...share, flight: receipts.flight, leisure: share.leisure + receipts.leisure };
}
