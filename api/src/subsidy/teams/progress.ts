import type { AcceptedBy } from '@workation/shared/contracts/subsidy/teams';
import type { Day } from '@workation/shared/rules/dates';
import { missingDocuments } from '@workation/shared/rules/subsidy/documents';
import { isStanding } from '../../bookings';
import type { Db, Services } from '../../platform';
import type { Grant } from '../budget/grants';
import { claimsOf } from '../claims/claim-records';
import { type ScannedDay, readOfficeDays } from '../claims/office-days';
import type { ClaimRecord, PersonRow } from '../tables';
import { readAcceptedBy } from './accepted-by';

export interface Progress {
  person: PersonRow;
  claim: ClaimRecord | undefined;
  days: ScannedDay[];
  acceptedBy: AcceptedBy | null;
  status: string;
}

/** Claims are taken from check-out day until the deadline's day ends. */
export function isClaimPeriod({ status, booking, deadline }: Grant, today: Day): boolean {
  return status === '배정' && isStanding(booking) && booking.endDate <= today && today <= deadline;
}

function statusBeforeClaim(grant: Grant, person: PersonRow, isReady: boolean, today: Day): string {
  if (person.companion) return '동반자';
  if (grant.status === '취소') return '취소';
  if (today > grant.deadline) return '기한만료';
  if (person.memberId === null) return '수락대기';
  if (isClaimPeriod(grant, today)) return '청구가능';
  return isReady ? '준비완료' : '서류필요';
}

/** How far each of these people has come. */
export async function readProgress(
  services: Services,
  db: Db,
  grant: Grant,
  people: readonly PersonRow[],
): Promise<Progress[]> {
  if (people.length === 0) return [];
  const claims = await claimsOf(db, people);
  const officeDays = await readOfficeDays(services, db, grant, people);
  const ids = people.map(({ id }) => id);
  const accounts = await readAcceptedBy(db, ids);
  const documents = await db
    .selectFrom('subsidyDocuments')
    .select(['personId', 'kind'])
    .where('personId', 'in', ids)
    .execute();

  return people.map((person) => {
    const claim = claims.get(person.id);
    const own = documents.filter(({ personId }) => personId === person.id);
    const isReady = missingDocuments(grant.rule, own).length === 0;
    const status =
      claim?.status ?? statusBeforeClaim(grant, person, isReady, services.clock.today());
    const days = officeDays.get(person.id) ?? [];
    return { person, claim, days, acceptedBy: accounts.get(person.id) ?? null, status };
  });
}
