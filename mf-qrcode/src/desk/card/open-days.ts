import type { DeskCard, DeskPerson } from '@workation/shared/contracts/checkins/replies';
import { type Day, addDays, nightsOf } from '@workation/shared/rules/dates';

const standsPaid = ({ refusal }: DeskCard): boolean =>
  refusal === null || refusal.errorCode === 'CHECKIN-0004';

/** An older server does not say, and has only hosts at its desk. */
export const isHostsCard = ({ post = 'HOST' }: DeskCard): boolean => post === 'HOST';

/** The days for which a missed record can be supplied, during the stay or after it. */
export function correctableDays(card: DeskCard, today: Day): Day[] {
  if (!standsPaid(card)) return [];
  return nightsOf(card.startDate, addDays(card.endDate, 1)).filter((day) => day <= today);
}

/** Whoever works past midnight on the check-out day can still leave. */
export function mayPassDoor(card: DeskCard, { inside }: DeskPerson): boolean {
  return inside ? standsPaid(card) : card.refusal === null;
}
