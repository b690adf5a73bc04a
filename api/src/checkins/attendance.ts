import type { Attendance } from '@workation/shared/contracts/checkins/replies';
import type { Booking } from '../bookings';
import type { Clock, Db, Services } from '../platform';
import type { PersonalPass } from './find-pass';
import { type AttendanceDay, sumOfficeHours } from './office-hours';
import { readStandingScans } from './office-scans';

export type { AttendanceDay };

/** Each pass's days with a visit, oldest first. */
export async function readAttendance(
  { clock }: Services,
  db: Db,
  passIds: readonly number[],
): Promise<Map<number, AttendanceDay[]>> {
  const byPass = await readStandingScans(db, passIds);
  const now = clock.now();
  return new Map([...byPass].map(([passId, own]) => [passId, sumOfficeHours(own, now)]));
}

export function attendanceToday(
  clock: Clock,
  { startDate, endDate }: Booking,
  { requiredDays, requiredMinutes }: PersonalPass,
  days: AttendanceDay[] = [],
): Attendance {
  const today = clock.today();
  const worked = days.map(({ day, minutes, ongoingMinutes }) => ({
    day,
    minutes: minutes + ongoingMinutes,
  }));
  const earlierDays = worked.filter(({ day, minutes }) => day < today && minutes > 0);
  const isRequired = requiredDays?.includes(today) ?? (startDate <= today && today <= endDate);
  return {
    requiredMinutes: isRequired ? requiredMinutes : 0,
    todayMinutes: worked.find(({ day }) => day === today)?.minutes ?? 0,
    inside: days.some(({ openSince }) => openSince !== null),
    missingOutDays: days.filter(({ missingOut }) => missingOut).map(({ day }) => day),
    ...(earlierDays.length > 0 && { earlierDays }),
  };
}
