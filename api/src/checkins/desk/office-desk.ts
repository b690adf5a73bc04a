import type { Correction } from '@workation/shared/contracts/checkins';
import { DOUBLE_SCAN_MS, officeScanLabel } from '@workation/shared/rules/checkins';
import { type Services, type Trx, Refusal, audit } from '../../platform';
import type { FoundPass, PersonalPass } from '../find-pass';
import { type NewOfficeScan, readStandingScans, recordOfficeScan } from '../office-scans';
import { refusalOn } from '../refusals';
import { isOpenAt, mayBeEndedAt, readVisits } from '../visits';
import { type Staff, lockOwnBooking } from './own-booking';

/** The caller holds the booking's lock, so desks that scan one pass together take turns. */
export async function scanAtOffice(
  services: Services,
  trx: Trx,
  person: PersonalPass,
  scan: Pick<NewOfficeScan, 'div'> & { recordedBy: number },
): Promise<void> {
  const now = services.clock.now();
  const scans = (await readStandingScans(trx, [person.id])).get(person.id) ?? [];
  const inside = isOpenAt(readVisits(scans).visits.at(-1), now);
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

/** Supplies a missed scan. This still works after the stay, when a claim shows the gap. */
export function correctAttendance(
  services: Services,
  staff: Staff,
  { passId, div, day, time, reason }: Correction,
): Promise<FoundPass> {
  return services.db.transaction().execute(async (trx) => {
    const person = await trx
      .selectFrom('personalPasses')
      .selectAll()
      .where('id', '=', passId)
      .executeTakeFirstOrThrow(() => new Refusal('CHECKIN-0010', '참가자를 찾을 수 없습니다.'));
    const booking = await lockOwnBooking(trx, staff, person.bookingId);
    if (person.revokedAt) throw new Refusal('CHECKIN-0013');
    const refusal = refusalOn(booking, day);
    if (refusal) throw refusal;

    const at = new Date(`${day}T${time}:00+09:00`);
    if (at > services.clock.now()) throw new Refusal('CHECKIN-0014', '아직 오지 않은 시각입니다.');
    const scans = (await readStandingScans(trx, [passId])).get(passId) ?? [];
    const last = readVisits(scans.filter(({ scannedAt }) => scannedAt < at)).visits.at(-1);
    const inside = div === 'I' ? isOpenAt(last, at) : mayBeEndedAt(last, at);
    if (div === 'I' && inside) throw new Refusal('CHECKIN-0014', '이미 입실해 있던 시각입니다.');
    if (div === 'O' && !inside) {
      throw new Refusal('CHECKIN-0014', '퇴실 시각은 그날 입실한 시각보다 뒤여야 합니다.');
    }

    const scan = { passId, div, at, recordedBy: staff.id, correctionReason: reason };
    await recordOfficeScan(services, trx, scan);
    await audit(services, trx, {
      actorId: staff.id,
      action: '오피스 기록 정정',
      target: `예약 ${booking.id}`,
      detail: `개인 패스 ${passId}, ${day} ${time} ${officeScanLabel(div)}: ${reason}`,
    });
    return { booking, person };
  });
}
