import type { Evidence } from '@workation/shared/contracts/subsidy/claims';
import type { Day } from '@workation/shared/rules/dates';
import { shareOf } from '@workation/shared/rules/subsidy/amount';
import type { Db, Services } from '../../platform';
import { type Grant, participantsOf, stayOf } from '../budget/grants';
import type { Seat } from '../teams/access';
import { isClaimPeriod, readProgress } from '../teams/progress';
import { maskAccount, openAccount } from './bank-account';
import { entitlement, isOpen } from './entitlement';
import { lostNights } from './office-days';

type ClaimState = { status: string } | null | undefined;

/** Documents are fixed while an officer has them, and after the matter is closed. */
export function mayEditDocuments(grant: Grant, claim: ClaimState, today: Day): boolean {
  return claim ? claim.status === '보완요청' : grant.status === '배정' && today <= grant.deadline;
}

/** A claim that was sent back may be filed again even after the deadline. */
export function mayFile(grant: Grant, claim: ClaimState, today: Day): boolean {
  return claim ? claim.status === '보완요청' : isClaimPeriod(grant, today);
}

/** All that the booking, the scans and the participant have said about one seat. */
export async function readEvidence(
  services: Services,
  db: Db,
  { grant, person }: Seat,
): Promise<Evidence & { status: string }> {
  const [progress] = await readProgress(services, db, grant, [person]);
  const { claim, days = [], status = '' } = progress ?? {};
  const documents = await db
    .selectFrom('subsidyDocuments')
    .select(['id', 'kind', 'name', 'size'])
    .where('personId', '=', person.id)
    .orderBy('id')
    .execute();
  const today = services.clock.today();
  const lost = lostNights(grant, days, today);

  return {
    id: person.id,
    name: person.name,
    employerRegion: person.employerRegion,
    stay: stayOf(grant),
    share: shareOf(grant.costs, participantsOf(grant).length),
    paidNights: grant.paidNights - lost,
    lostNights: lost,
    attendance: days,
    documents,
    status,
    claim: claim
      ? {
          id: claim.id,
          status: claim.status,
          version: claim.version,
          receipts: { flight: claim.flight, leisure: claim.leisure },
          requested: claim.requested,
          approved: claim.approved,
          entitled: isOpen(claim) ? entitlement(grant, days, today, claim) : null,
          account: maskAccount(openAccount(services, claim)),
          history: claim.history,
        }
      : null,
  };
}
