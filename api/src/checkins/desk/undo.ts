import { standingRecord } from '@workation/shared/rules/checkins';
import type { Booking } from '../../bookings';
import { type Services, type Trx, Refusal, audit } from '../../platform';
import { readLines } from '../read-lines';
import { type Staff, lockOwnBooking } from './own-booking';

export interface Undoing {
  id: number;
  staff: Staff;
  reason: string;
}

const ACTIONS = { checkins: '이용 기록 취소', officeScans: '오피스 기록 취소' };
const notFound = (): Refusal => new Refusal('CHECKIN-0010');

async function markUndone(
  services: Services,
  trx: Trx,
  table: keyof typeof ACTIONS,
  bookingId: number,
  { id, staff, reason }: Undoing,
): Promise<Booking> {
  const booking = await lockOwnBooking(trx, staff, bookingId);
  const { numUpdatedRows } = await trx
    .updateTable(table)
    .set({ undoneAt: services.clock.now(), undoneBy: staff.id, undoReason: reason })
    .where('id', '=', id)
    .where('undoneAt', 'is', null)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Refusal('CHECKIN-0011');
  await audit(services, trx, {
    actorId: staff.id,
    action: ACTIONS[table],
    target: `예약 ${bookingId}`,
    detail: reason,
  });
  return booking;
}

export function undoCheckin(services: Services, undoing: Undoing): Promise<Booking> {
  return services.db.transaction().execute(async (trx) => {
    const { bookingId, bookingOptionId, div } = await trx
      .selectFrom('checkins')
      .selectAll()
      .where('id', '=', undoing.id)
      .executeTakeFirstOrThrow(notFound);
    const booking = await markUndone(services, trx, 'checkins', bookingId, undoing);
    const line = (await readLines(trx, bookingId)).find(({ id }) => id === bookingOptionId);
    if (div === 'I' && standingRecord(line?.records ?? [], 'O')) throw new Refusal('CHECKIN-0012');
    return booking;
  });
}

export function undoOfficeScan(services: Services, undoing: Undoing): Promise<Booking> {
  return services.db.transaction().execute(async (trx) => {
    const { bookingId } = await trx
      .selectFrom('officeScans')
      .innerJoin('personalPasses', 'personalPasses.id', 'officeScans.passId')
      .select('personalPasses.bookingId')
      .where('officeScans.id', '=', undoing.id)
      .executeTakeFirstOrThrow(notFound);
    return markUndone(services, trx, 'officeScans', bookingId, undoing);
  });
}
