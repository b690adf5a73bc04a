import { DOUBLE_SCAN_MS, officeScanLabel } from '@workation/shared/rules/checkins';
import type { Booking } from '../../bookings';
import { type Services, type Trx, Refusal, audit } from '../../platform';
import type { PersonalPass } from '../find-pass';
import { type NewOfficeScan, readScansOf, recordOfficeScan } from '../office-scans';
import { refusalOn } from '../refusals';
import { isOpenAt, readVisits } from '../visits';

/** The caller holds the booking's lock, so desks that scan one pass together take turns. */
export async function scanAtOffice(
  services: Services,
  trx: Trx,
  { booking, person }: { booking: Booking; person: PersonalPass },
  scan: Pick<NewOfficeScan, 'div'> & { recordedBy: number },
): Promise<void> {
  const { clock } = services;
  const now = clock.now();
  const scans = await readScansOf(trx, person.id);
  const last = readVisits(scans).visits.at(-1);
  const inside = isOpenAt(last, now);
  // Whoever works past midnight on the check-out day can still leave.
  const refusal = refusalOn(booking, last && inside ? last.day : clock.today());
  if (refusal) throw refusal;
  if (scan.div === 'I' && inside) throw new Refusal('CHECKIN-0005', '이미 입실한 참가자입니다.');
  if (scan.div === 'O' && !inside) {
    throw new Refusal('CHECKIN-0009', '입실 중이 아니어서 퇴실할 수 없습니다.');
  }
  const isDoubleScan = scans.some(
    ({ scannedAt, correctionReason }) =>
      correctionReason === null && Math.abs(now.getTime() - scannedAt.getTime()) < DOUBLE_SCAN_MS,
  );
  if (isDoubleScan) return;

  await recordOfficeScan(services, trx, { ...scan, passId: person.id, at: now });
  await audit(services, trx, {
    actorId: scan.recordedBy,
    action: `오피스 ${officeScanLabel(scan.div)}`,
    target: `예약 ${person.bookingId}`,
    detail: `개인 패스 ${person.id}`,
  });
}
