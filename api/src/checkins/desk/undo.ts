import { standingRecord } from '@workation/shared/rules/checkins';
import { type Services, type Trx, Refusal, audit, describeChanges } from '../../platform';
import { readScansOf } from '../office-scans';
import { readLine } from '../read-lines';
import type { Staff } from './own-booking';
import { assertReached, lockWithinReach } from './reach';
import { lineFacts, officeFacts } from './record-facts';

export interface Undoing {
  id: number;
  staff: Staff;
  reason: string;
}

const notFound = (): Refusal => new Refusal('CHECKIN-0010');

async function markUndone(
  { clock }: Services,
  trx: Trx,
  table: 'checkins' | 'officeScans',
  { id, staff, reason }: Undoing,
): Promise<void> {
  const { numUpdatedRows } = await trx
    .updateTable(table)
    .set({ undoneAt: clock.now(), undoneBy: staff.id, undoReason: reason })
    .where('id', '=', id)
    .where('undoneAt', 'is', null)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Refusal('CHECKIN-0011');
}

/** Returns the booking's id. */
export async function undoCheckin(services: Services, trx: Trx, undoing: Undoing): Promise<number> {
  const { bookingId, bookingOptionId, div } = await trx
    .selectFrom('checkins')
    .selectAll()
    .where('id', '=', undoing.id)
    .executeTakeFirstOrThrow(notFound);
  const { reach } = await lockWithinReach(trx, undoing.staff, bookingId);
  assertReached(reach.hasLine(bookingOptionId));
  const before = await readLine(trx, bookingId, bookingOptionId);
  await markUndone(services, trx, 'checkins', undoing);
  if (div === 'I' && standingRecord(before.records, 'O')) throw new Refusal('CHECKIN-0012');

  const after = await readLine(trx, bookingId, bookingOptionId);
  await audit(services, trx, {
    actorId: undoing.staff.id,
    action: '이용 기록 취소',
    target: `예약 ${bookingId}`,
    detail: `${before.name} · ${describeChanges(lineFacts(before), lineFacts(after))} · 사유: ${undoing.reason}`,
  });
  return bookingId;
}

/** Returns the booking's id. */
export async function undoOfficeScan(
  services: Services,
  trx: Trx,
  undoing: Undoing,
): Promise<number> {
  const { bookingId, passId } = await trx
    .selectFrom('officeScans')
    .innerJoin('personalPasses', 'personalPasses.id', 'officeScans.passId')
    .select(['personalPasses.bookingId', 'passId'])
    .where('officeScans.id', '=', undoing.id)
    .executeTakeFirstOrThrow(notFound);
  const { reach } = await lockWithinReach(trx, undoing.staff, bookingId);
  assertReached(reach.hasOffice);
  const now = services.clock.now();
  const before = officeFacts(await readScansOf(trx, passId), now);
  await markUndone(services, trx, 'officeScans', undoing);

  const changes = describeChanges(before, officeFacts(await readScansOf(trx, passId), now));
  await audit(services, trx, {
    actorId: undoing.staff.id,
    action: '오피스 기록 취소',
    target: `예약 ${bookingId}`,
    detail: [`개인 패스 ${passId}`, changes, `사유: ${undoing.reason}`].filter(Boolean).join(' · '),
  });
  return bookingId;
}
