import type { Services, Trx } from '../platform';
import { SYSTEM } from './actor';
import { lockBooking } from './lock-booking';
import { type Move, isOverdue, moveBooking } from './move-booking';
import type { Booking } from './tables';

/** Runs `act` under each booking's lock, and lets no booking's failure hold back the rest. */
export async function withEachLocked(
  { db }: Services,
  due: { id: number }[],
  act: (trx: Trx, booking: Booking) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  for (const { id } of due) {
    await db
      .transaction()
      .execute(async (trx) => act(trx, await lockBooking(trx, id)))
      .catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw new AggregateError(failures, 'Some bookings could not be moved');
}

/** `decide` looks again, since the booking may have moved before its lock was had. */
function moveEach(
  services: Services,
  due: { id: number }[],
  decide: (booking: Booking) => Omit<Move, 'by'> | null,
): Promise<void> {
  return withEachLocked(services, due, async (trx, booking) => {
    const move = decide(booking);
    if (move) await moveBooking(services, trx, booking, { ...move, by: SYSTEM });
  });
}

export async function expireBookings(services: Services): Promise<void> {
  const now = services.clock.now();
  const due = await services.db
    .selectFrom('bookings')
    .select('id')
    .where('deadline', '<=', now)
    .execute();
  await moveEach(services, due, (booking) => {
    if (!isOverdue(booking, now)) return null;
    const awaited = booking.status === '승인대기' ? '호스트가 답변하지' : '결제가 확인되지';
    return { to: '만료', reason: `기한 안에 ${awaited} 않았습니다.` };
  });
}

export async function completeStays(services: Services): Promise<void> {
  const due = await services.db
    .selectFrom('bookings')
    .select('id')
    .where('status', '=', '결제완료')
    .where('endDate', '<', services.clock.today())
    .execute();
  await moveEach(services, due, ({ status }) =>
    status === '결제완료' ? { to: '이용완료' } : null,
  );
}
