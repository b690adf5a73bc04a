import type { Stay } from '@workation/shared/contracts/subsidy/teams';
import type { Booking } from '../../bookings';
import { type Db, Refusal } from '../../platform';
import type { GrantRow, PersonRow } from '../tables';

/** A grant together with what it belongs to and who is on it. */
export interface Grant extends GrantRow {
  agency: string;
  booking: Booking;
  people: PersonRow[];
}

/** Take the booking's lock first when the grant, its people or their claims will change. */
export async function loadGrant(db: Db, booking: Booking): Promise<Grant | undefined> {
  const row = await db
    .selectFrom('subsidyGrants')
    .innerJoin('subsidyProgrammes', 'subsidyProgrammes.code', 'subsidyGrants.programmeCode')
    .selectAll('subsidyGrants')
    .select('agency')
    .where('bookingId', '=', booking.id)
    .executeTakeFirst();
  if (!row) return undefined;
  const people = await db
    .selectFrom('subsidyPeople')
    .selectAll()
    .where('bookingId', '=', booking.id)
    .orderBy('companion')
    .orderBy('id')
    .execute();
  return { ...row, booking, people };
}

export function participantsOf({ people }: Pick<Grant, 'people'>): PersonRow[] {
  return people.filter(({ companion }) => !companion);
}

export function isPaid({ status }: Booking): boolean {
  return status === '결제완료' || status === '이용완료';
}

export function assertRegionSupported({ rule }: Grant, employerRegion: string): void {
  if (!rule.excludedRegions.includes(employerRegion)) return;
  throw new Refusal(
    'SUBSIDY-0023',
    `근무지가 ${employerRegion}이면 이 사업의 지원을 받을 수 없습니다.`,
  );
}

export function stayOf({ booking, programmeName, agency, rule, deadline }: Grant): Stay {
  const { id: bookingId, status: bookingStatus, packageName, startDate, endDate } = booking;
  return {
    bookingId,
    bookingStatus,
    packageName,
    startDate,
    endDate,
    programmeName,
    agency,
    rule,
    deadline,
  };
}
