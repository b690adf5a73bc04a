import { randomInt } from 'node:crypto';
import {
  type BookingStatus,
  HOLDING_STATUSES,
  STRIKE_MOVES,
  mayMove,
  waitDeadline,
} from '@workation/shared/rules/booking-status';
import { type RoomHold, releaseRooms, roomHold } from '../catalog';
import { type Services, type Trx, Refusal } from '../platform';
import type { Actor } from './actor';
import { readLines, recordMove } from './booking-record';
import { announceMove } from './notifications';
import type { Booking, BookingOption } from './tables';

const PASS_CODE_DIGITS = 40;

export interface Move {
  to: BookingStatus;
  by: Actor;
  reason?: string;
  /** Given with a cancellation. */
  refundAmount?: number;
  /** Given with a refund sent by transfer: the account, with most of its number hidden. */
  paidTo?: string | null;
  /** Takes back a deposit that was recorded by mistake, and so follows `STRIKE_MOVES`. */
  isStrike?: boolean;
}

export function roomsOf(booking: Booking, lines: BookingOption[]): RoomHold {
  const rooms = lines.filter(({ productCategory }) => productCategory === 'ACCOMMODATION');
  return roomHold(booking, rooms);
}

/** True from the deadline itself, whether or not the sweep has come by. */
export function isOverdue({ deadline }: Booking, now: Date): boolean {
  return deadline !== null && deadline <= now;
}

function newPassCode(): string {
  return Array.from({ length: PASS_CODE_DIGITS }, () => randomInt(10)).join('');
}

export function assertMayMove(
  booking: Booking,
  { to, isStrike }: Omit<Move, 'by'>,
  now: Date,
): void {
  if (!(isStrike ? STRIKE_MOVES[booking.status] === to : mayMove(booking.status, to))) {
    const message = `지금은 '${booking.status}' 상태인 예약이라 처리할 수 없습니다.`;
    throw new Refusal('BOOKING-0018', message, { status: booking.status });
  }
  if (HOLDING_STATUSES.includes(to) && isOverdue(booking, now)) throw new Refusal('BOOKING-0019');
}

/** The only way in which a status changes. `booking` must have been locked by `trx`. */
export async function moveBooking(
  services: Services,
  trx: Trx,
  booking: Booking,
  move: Move,
): Promise<Booking> {
  const { status: from } = booking;
  const { to, refundAmount } = move;
  const now = services.clock.now();
  assertMayMove(booking, move, now);
  // A strike may come after the check-in day, when the usual wait would already be over.
  const lastDay = move.isStrike ? booking.endDate : booking.startDate;

  const moved = await trx
    .updateTable('bookings')
    .set({
      status: to,
      deadline: to === '결제대기' ? waitDeadline(now, lastDay) : null,
      refundAmount,
      ...(to === '결제완료' && { paidAt: now, qrCode: booking.qrCode ?? newPassCode() }),
    })
    .where('id', '=', booking.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordMove(trx, moved, move, now);
  await announceMove(services, trx, moved, move);
  if (HOLDING_STATUSES.includes(from) && !HOLDING_STATUSES.includes(to)) {
    await releaseRooms(trx, roomsOf(moved, await readLines(trx, moved.id)));
  }
  await services.events.emit(trx, 'booking.moved', { booking: moved, from, to });
  return moved;
}
