import type { Team } from '@workation/shared/contracts/subsidy/teams';
import type { Day } from '@workation/shared/rules/dates';
import type { Grant } from '../budget/grants';
import { entitlement, isOpen } from '../claims/entitlement';
import type { Progress } from './progress';

type Figures = Required<Pick<Team, 'expected' | 'expectedForReceipts' | 'expectedIfFull'>>;

function outlookFor(grant: Grant, { claim, days }: Progress, today: Day): number {
  if (!claim) {
    return grant.status === '배정' && today <= grant.deadline ? entitlement(grant, days, today) : 0;
  }
  if (!isOpen(claim)) return claim.approved ?? 0;
  return Math.min(claim.approved ?? claim.requested, entitlement(grant, days, today, claim));
}

/** Flights are no part of the booking's total, so their support is kept out of its net cost. */
export function teamFigures(grant: Grant, team: readonly Progress[], today: Day): Figures {
  const figures = { expected: 0, expectedForReceipts: 0, expectedIfFull: grant.expected };
  for (const progress of team.filter(({ person }) => !person.companion)) {
    const amount = outlookFor(grant, progress, today);
    const forBooking = Math.min(amount, entitlement(grant, progress.days, today));
    figures.expected += forBooking;
    figures.expectedForReceipts += amount - forBooking;
  }
  return figures;
}
