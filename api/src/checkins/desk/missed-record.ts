import type { MissedRecord } from '@workation/shared/contracts/checkins';
import { standingRecord } from '@workation/shared/rules/checkins';
import { formatInstant } from '@workation/shared/rules/dates';
import { type Services, type Trx, assertSeen, audit, describeChanges } from '../../platform';
import { readLine } from '../read-lines';
import { refusalOn } from '../refusals';
import { quantityToRecord } from './line-rules';
import { type Staff, lockOwnBooking } from './own-booking';
import { assertPast, badTime, instantOf } from './past-instant';
import { lineFacts } from './record-facts';

/** Records a check-in, check-out or use at the time when it happened, during the stay or after it. */
export async function supplyRecord(
  services: Services,
  trx: Trx,
  staff: Staff,
  bookingId: number,
  missed: MissedRecord,
): Promise<void> {
  const { bookingOptionId, div, day, time, reason } = missed;
  const booking = await lockOwnBooking(trx, staff, bookingId);
  const refusal = refusalOn(booking, day);
  if (refusal) throw refusal;
  const line = await readLine(trx, bookingId, bookingOptionId);
  assertSeen(missed.version, { facts: lineFacts(line) });

  const quantity = quantityToRecord(line, missed);
  const createdAt = instantOf(day, time);
  assertPast(services, createdAt);
  const checkIn = div === 'O' && standingRecord(line.records, 'I');
  if (checkIn && createdAt < new Date(checkIn.createdAt)) {
    throw badTime(`체크아웃은 체크인(${formatInstant(checkIn.createdAt)})보다 뒤여야 합니다.`);
  }

  const { id } = await trx
    .insertInto('checkins')
    .values({ bookingId, bookingOptionId, div, quantity, recordedBy: staff.id, createdAt })
    .returning('id')
    .executeTakeFirstOrThrow();
  await trx.insertInto('checkinCorrections').values({ checkinId: id, reason }).execute();
  const after = lineFacts(await readLine(trx, bookingId, bookingOptionId));
  await audit(services, trx, {
    actorId: staff.id,
    action: '이용 기록 정정',
    target: `예약 ${bookingId}`,
    detail: `${line.name} · ${describeChanges(lineFacts(line), after)} · 사유: ${reason}`,
  });
}
