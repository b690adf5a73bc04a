import type { Db } from '../platform/database';
import type { Services } from '../platform/services';
import { type AttendanceDay, sumOfficeHours } from './office-hours';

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
    .where('passId', 'in', passIds)
    .where('undoneAt', 'is', null)
    .orderBy('id')
    .execute();
  const daysOf = (passId: number): AttendanceDay[] =>
    sumOfficeHours(
      scans.filter((scan) => scan.passId === passId),
      clock.today(),
    );
  return new Map(passIds.map((passId) => [passId, daysOf(passId)]));
}
