import type { OfficeDay } from '@workation/shared/contracts/subsidy/claims';
import type { Day } from '@workation/shared/rules/dates';
import { nightsLostBy, officeDaysOf } from '@workation/shared/rules/subsidy/stay';
import { type AttendanceDay, readAttendance } from '../../checkins';
import type { Db, Services } from '../../platform';
import type { Grant } from '../budget/grants';
import type { PersonRow } from '../tables';

export const HOUR_MINUTES = 60;

export interface ScannedDay extends OfficeDay {
  scanned: boolean;
}

function layOver(grant: Grant, scannedDays: AttendanceDay[]): ScannedDay[] {
  const required = officeDaysOf(grant.rule, grant.booking);
  const days = new Set([...required, ...scannedDays.map(({ day }) => day)]);
  return [...days].sort().map((day) => {
    const scans = scannedDays.find((other) => other.day === day);
    const { minutes = 0, missingOut = false, corrected = false } = scans ?? {};
    return {
      day,
      minutes,
      missingOut,
      corrected,
      scanned: scans !== undefined,
      required: required.includes(day),
      met: minutes >= grant.rule.officeHoursPerDay * HOUR_MINUTES,
    };
  });
}

/** Each person's required days and scanned days, by person id. A companion has none. */
export async function readOfficeDays(
  services: Services,
  db: Db,
  grant: Grant,
  people: readonly PersonRow[],
): Promise<Map<number, ScannedDay[]>> {
  const byPass = await readAttendance(
    services,
    db,
    people.flatMap(({ passId }) => passId ?? []),
  );
  return new Map(
    people
      .filter(({ companion }) => !companion)
      .map(({ id, passId }) => [id, layOver(grant, byPass.get(passId ?? 0) ?? [])]),
  );
}

/** Days still to come are not yet missed. */
export function lostNights(grant: Grant, days: readonly OfficeDay[], today: Day): number {
  const isOver = (day: Day): boolean => day < today || today >= grant.booking.endDate;
  const missed = days.filter(({ day, required, met }) => required && !met && isOver(day)).length;
  return nightsLostBy(missed, grant.rule, grant.paidNights);
}
