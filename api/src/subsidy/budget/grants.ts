import type { Stay } from '@workation/shared/contracts/subsidy/teams';
import { bookedCosts } from '@workation/shared/rules/subsidy/amount';
import type { Costs } from '@workation/shared/rules/subsidy/rule';
import type { Booking, PricedLine } from '../../bookings';
import { type Db, type Trx, Refusal } from '../../platform';
import type { GrantRow, PersonRow, ProgrammeRow } from '../tables';

export const NOBODY_APPLIED = '지원금을 신청한 인원이 없습니다.';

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

/** Reservations queue on this row, so each one judges against the budget that the last one left. */
export function lockProgramme(trx: Trx, code: string): Promise<ProgrammeRow | undefined> {
  return trx
    .selectFrom('subsidyProgrammes')
    .selectAll()
    .where('code', '=', code)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

export function costsOf(lines: readonly PricedLine[]): Costs {
  return bookedCosts(
    lines.map((line) => ({ ...line, type: line.productCategory, quotedAmount: line.amount })),
  );
}

export function participantsOf({ people }: Pick<Grant, 'people'>): PersonRow[] {
  return people.filter(({ companion }) => !companion);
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
