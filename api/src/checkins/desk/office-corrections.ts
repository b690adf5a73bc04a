import type { Correction, VisitCorrection } from '@workation/shared/contracts/checkins';
import { LONGEST_LATE_VISIT_HOURS, visitMinutes } from '@workation/shared/rules/checkins';
import { type Day, addDays, formatDay } from '@workation/shared/rules/dates';
import type { Booking } from '../../bookings';
import {
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { findPerson } from '../find-pass';
import { readScansOf, recordOfficeScan } from '../office-scans';
import { refusalOn } from '../refusals';
import {
  MINUTE_MS,
  MORNING_HOUR,
  type OfficeScan,
  type Visit,
  isOpenAt,
  mayBeEndedAt,
  readVisits,
} from '../visits';
import { type Staff, lockOwnBooking } from './own-booking';
import { assertPast, badTime, instantOf } from './past-instant';
import { officeFacts, officeVersion } from './record-facts';

const ALREADY_INSIDE = '이미 입실해 있던 시각입니다. 앞선 입실 기록이 틀렸다면 먼저 되돌려 주세요.';

type Correcting = Pick<Correction, 'passId' | 'day' | 'reason' | 'version'>;

/** What every correction does around its own change. It works after the stay too, when a claim shows the gap. */
async function correct(
  services: Services,
  trx: Trx,
  staff: Staff,
  { passId, day, reason, version }: Correcting,
  change: (booking: Booking, scans: OfficeScan[]) => Promise<void>,
): Promise<void> {
  const person = await findPerson(trx, passId);
  const booking = await lockOwnBooking(trx, staff, person.bookingId);
  if (person.revokedAt) throw new Refusal('CHECKIN-0013');
  const now = services.clock.now();
  const scans = await readScansOf(trx, passId);
  const before = officeFacts(scans, now);
  const label = formatDay(day);
  assertSeen(version, { version: officeVersion(scans), facts: { [label]: before[label] ?? '' } });

  await change(booking, scans);
  const changes = describeChanges(before, officeFacts(await readScansOf(trx, passId), now));
  await audit(services, trx, {
    actorId: staff.id,
    action: '오피스 기록 정정',
    target: `예약 ${booking.id}`,
    detail: [`개인 패스 ${passId}`, changes, `사유: ${reason}`].filter(Boolean).join(' · '),
  });
}

function assertWithinStay(booking: Booking, day: Day): void {
  const refusal = refusalOn(booking, day);
  if (refusal) throw refusal;
}

function lastVisitBefore(scans: OfficeScan[], instant: Date): Visit | undefined {
  return readVisits(scans.filter(({ scannedAt }) => scannedAt < instant)).visits.at(-1);
}

/** A scan out before dawn may be given under its own date, or under that of the evening it ends. */
function placeScanOut(scans: OfficeScan[], day: Day, time: string): { at: Date; day: Day } | null {
  const isBeforeDawn = Number(time.slice(0, 2)) < MORNING_HOUR;
  for (const date of isBeforeDawn ? [day, addDays(day, 1)] : [day]) {
    const at = instantOf(date, time);
    const visit = lastVisitBefore(scans, at);
    if (visit && mayBeEndedAt(visit, at) && (isBeforeDawn || visit.day === day)) {
      return { at, day: visit.day };
    }
  }
  return null;
}

export function supplyOfficeScan(
  services: Services,
  trx: Trx,
  staff: Staff,
  correction: Correction,
): Promise<void> {
  const { passId, div, day, time, reason } = correction;
  return correct(services, trx, staff, correction, async (booking, scans) => {
    const placed = div === 'O' ? placeScanOut(scans, day, time) : null;
    const at = placed?.at ?? instantOf(day, time);
    assertWithinStay(booking, placed?.day ?? day);
    assertPast(services, at);
    if (div === 'I' && isOpenAt(lastVisitBefore(scans, at), at)) throw badTime(ALREADY_INSIDE);
    if (div === 'O' && !placed) {
      throw badTime(
        '퇴실 시각은 그날 입실한 시각보다 뒤여야 합니다. 입실도 빠졌다면 함께 넣어 주세요.',
      );
    }
    const scan = { passId, div, at, recordedBy: staff.id, correctionReason: reason };
    await recordOfficeScan(services, trx, scan);
  });
}

/** States a whole visit. Whatever was recorded during it gives way. */
export function supplyOfficeVisit(
  services: Services,
  trx: Trx,
  staff: Staff,
  correction: VisitCorrection,
): Promise<void> {
  const { passId, day, from, to, reason } = correction;
  return correct(services, trx, staff, correction, async (booking, scans) => {
    assertWithinStay(booking, day);
    const minutes = visitMinutes(from, to);
    if (to <= from && minutes > LONGEST_LATE_VISIT_HOURS * 60) {
      const limit = `자정을 넘긴 근무는 ${LONGEST_LATE_VISIT_HOURS}시간까지 넣을 수 있습니다.`;
      throw badTime(`퇴실 시각이 입실 시각보다 뒤여야 합니다. ${limit}`, 'to');
    }
    const since = instantOf(day, from);
    const until = new Date(since.getTime() + minutes * MINUTE_MS);
    assertPast(services, until, 'to');
    if (isOpenAt(lastVisitBefore(scans, since), since)) throw badTime(ALREADY_INSIDE, 'from');

    await trx
      .updateTable('officeScans')
      .set({
        undoneAt: services.clock.now(),
        undoneBy: staff.id,
        undoReason: `${from}~${to} 정정으로 대체`,
      })
      .where('passId', '=', passId)
      .where('undoneAt', 'is', null)
      .where('scannedAt', '>=', since)
      .where('scannedAt', '<', until)
      .execute();
    const supplied = { passId, recordedBy: staff.id, correctionReason: reason };
    await recordOfficeScan(services, trx, { ...supplied, div: 'I', at: since });
    await recordOfficeScan(services, trx, { ...supplied, div: 'O', at: until });
  });
}
