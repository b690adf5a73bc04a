import { formatWon } from '@workation/shared/rules/price';
import { releaseRooms } from '../../catalog';
import type { Services, Trx } from '../../platform';
import type { Actor } from '../actor';
import { recordMove, toLineRow } from '../booking-record';
import { offsetRefund } from '../money';
import { tellGuest, tellHost, titleByPhone } from '../notifications';
import type { PricedLine } from '../pricing/priced-line';
import type { Booking, Change } from '../tables';
import { closeChange } from './change-record';

/** A line that stays keeps its id, and with it the records of its use. */
async function replaceLines(trx: Trx, bookingId: number, lines: PricedLine[]): Promise<void> {
  const optionIds = lines.map(({ optionId }) => optionId);
  await trx
    .deleteFrom('bookingOptions')
    .where('bookingId', '=', bookingId)
    .where('optionId', 'not in', optionIds)
    .execute();
  for (const line of lines) {
    const row = toLineRow(bookingId, line);
    await trx
      .insertInto('bookingOptions')
      .values(row)
      .onConflict((kept) => kept.columns(['bookingId', 'optionId']).doUpdateSet(row))
      .execute();
  }
}

/** Makes a locked booking the new stay. Its status, its pass and its time of payment stay. */
export async function completeChange(
  services: Services,
  trx: Trx,
  booking: Booking,
  change: Change,
  by: Actor,
): Promise<void> {
  const { plan } = change;
  const { startDate, endDate, headcount, subtotal, surcharge, fee } = plan;
  const { refund, outside, ...goodwill } = offsetRefund(booking, Math.max(0, -plan.due));
  const changed = await trx
    .updateTable('bookings')
    .set({
      ...{ startDate, endDate, headcount, subtotal, surcharge, totalPrice: plan.total },
      ...goodwill,
      refundAmount: outside || null,
      changeFees: booking.changeFees + fee,
      refundRule: JSON.stringify(plan.refundRule),
    })
    .where('id', '=', booking.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await replaceLines(trx, booking.id, plan.lines);
  await closeChange(trx, change, '완료');
  await releaseRooms(trx, plan.droppedRooms);

  const move = { by, event: '변경 완료', reason: plan.differences.join('\n') };
  await recordMove(trx, changed, move, services.clock.now());
  const title = '예약이 변경되었습니다';
  await tellGuest(
    services,
    trx,
    changed,
    [
      title,
      ...plan.differences,
      refund > 0 && `${formatWon(refund)}을 환불해 드립니다.`,
      '예약 QR은 그대로 쓰시면 됩니다.',
    ],
    titleByPhone(title),
  );
  if (by.id !== booking.hostId) {
    await tellHost(services, trx, changed, [title, ...plan.differences], titleByPhone(title));
  }
  await services.events.emit(trx, 'booking.changed', { booking: changed, stay: plan });
}
