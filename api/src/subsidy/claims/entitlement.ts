import type { OfficeDay } from '@workation/shared/contracts/subsidy/claims';
import type { Day } from '@workation/shared/rules/dates';
import { shareOf, supportFor, withReceipts } from '@workation/shared/rules/subsidy/amount';
import { OPEN_CLAIM_STATUSES } from '@workation/shared/rules/subsidy/claim-status';
import type { Db, Services } from '../../platform';
import { type Grant, participantsOf } from '../budget/grants';
import type { ClaimRecord } from '../tables';
import { type Seat, findSeat } from '../teams/access';
import { lostNights, readOfficeDays } from './office-days';

const NO_RECEIPTS = { flight: 0, leisure: 0 };

/** What the rule gives one participant, by the roster and their office days as they stand. */
export function entitlement(
  grant: Grant,
  days: readonly OfficeDay[],
  today: Day,
  receipts: Pick<ClaimRecord, 'flight' | 'leisure'> = NO_RECEIPTS,
): number {
  const costs = withReceipts(shareOf(grant.costs, participantsOf(grant).length), receipts);
  return supportFor(grant.rule, grant.paidNights - lostNights(grant, days, today), 1, costs).amount;
}

export function isOpen({ status }: Pick<ClaimRecord, 'status'>): boolean {
  return OPEN_CLAIM_STATUSES.includes(status);
}

export async function readEntitlement(
  services: Services,
  db: Db,
  { grant, person }: Seat,
  claim: ClaimRecord,
): Promise<number> {
  const days = (await readOfficeDays(services, db, grant, [person])).get(person.id) ?? [];
  return entitlement(grant, days, services.clock.today(), claim);
}

/** Adds `entitled` to each claim, or null to a closed one. A team's grant is read once. */
export async function withEntitlements<Claim extends ClaimRecord>(
  services: Services,
  claims: readonly Claim[],
): Promise<(Claim & { entitled: number | null })[]> {
  const { db, clock } = services;
  const open = new Map(claims.filter(isOpen).map((claim) => [claim.personId, claim]));
  const amounts = new Map<number, number>();
  for (const personId of open.keys()) {
    const grant = amounts.has(personId) ? undefined : (await findSeat(db, personId))?.grant;
    if (!grant) continue;
    const claimants = grant.people.filter(({ id }) => open.has(id));
    for (const [id, days] of await readOfficeDays(services, db, grant, claimants)) {
      amounts.set(id, entitlement(grant, days, clock.today(), open.get(id)));
    }
  }
  return claims.map((claim) => ({ ...claim, entitled: amounts.get(claim.personId) ?? null }));
}
