import type { Attendance } from '@workation/shared/contracts/checkins/replies';
import type { Booking } from '../bookings';
import type { Clock, Db, Services } from '../platform';
import type { PersonalPass } from './find-pass';
import { type AttendanceDay, MINUTE_MS, type OfficeScan, sumOfficeHours } from './office-hours';

export type { AttendanceDay };

/** Each pass's days with a scan, oldest first. */
export async function readAttendance(
  { clock }: Services,
  db: Db,
  passIds: readonly number[],
): Promise<Map<number, AttendanceDay[]>> {
  if (passIds.length === 0) return new Map();
  const scans = await db
    .selectFrom('officeScans')
    .select(['passId', 'div', 'scannedAt', 'correctionReason'])
    .where('passId', '=', (eb) => eb.fn.any(eb.val([...passIds])))
    .where('undoneAt', 'is', null)
    .orderBy('id')
    .execute();
  const byPass = new Map(passIds.map((passId): [number, OfficeScan[]] => [passId, []]));
  for (const scan of scans) byPass.get(scan.passId)?.push(scan);
  const today = clock.today();
  return new Map([...byPass].map(([passId, own]) => [passId, sumOfficeHours(own, today)]));
}

export function attendanceToday(
  clock: Clock,
  { startDate, endDate }: Booking,
  { requiredDays, requiredMinutes }: PersonalPass,
  days: AttendanceDay[] = [],
): Attendance {
  const today = clock.today();
  const { minutes = 0, openSince = null } = days.find(({ day }) => day === today) ?? {};
  const ongoingMs = openSince ? Math.max(0, clock.now().getTime() - openSince.getTime()) : 0;
  const isRequired = requiredDays?.includes(today) ?? (startDate <= today && today <= endDate);
  return {
    requiredMinutes: isRequired ? requiredMinutes : 0,
    todayMinutes: minutes + Math.floor(ongoingMs / MINUTE_MS),
    inside: openSince !== null,
    missingOutDays: days.filter(({ missingOut }) => missingOut).map(({ day }) => day),
  };
}
