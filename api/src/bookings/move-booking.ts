import { randomInt } from 'node:crypto';
import {
  type BookingStatus,
  HOLDING_STATUSES,
  STRIKE_MOVES,
  mayMove,
  waitDeadline,
} from '@workation/shared/rules/booking-status';
import { releaseRooms } from '../catalog';
import { type Services, type Trx, Refusal } from '../platform';
import { type Actor, SYSTEM } from './actor';
import { announceMove } from './announce-move';
import { readLines, recordMove } from './booking-record';
import { closeChange, findOpenChange } from './changes/change-record';
import { roomNightsOf } from './pricing/priced-line';
import type { Booking } from './tables';

const PASS_CODE_DIGITS = 40;

export interface Move {
  to: BookingStatus;
  by: Actor;
  reason?: string;
  /** What the history calls it, where the status does not say. */
  event?: string;
  /** Given with a cancellation. */
  refundAmount?: number;
  operatorBorne?: number;
  /** Given with the last refund of a cancellation: its own amount. */
  sent?: number;
  /** Given with a refund sent by transfer: the account, with most of its number hidden. */
  paidTo?: string | null;
  /** Takes back a deposit that was recorded by mistake, and so follows `STRIKE_MOVES`. */
  isStrike?: boolean;
}

/** True from the deadline itself, whether or not the sweep has come by. */
export function isOverdue({ deadline }: Pick<Booking, 'deadline'>, now: Date): boolean {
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
  const { to, refundAmount, operatorBorne } = move;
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
      operatorBorne,
      ...(to === '결제완료' && { paidAt: now, qrCode: booking.qrCode ?? newPassCode() }),
    })
    .where('id', '=', booking.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordMove(trx, moved, move, now);
  await announceMove(services, trx, moved, move);
  const change = from === '결제완료' ? await findOpenChange(trx, moved.id) : undefined;
  if (change) await closeChange(trx, change, '만료');
  const endsEarly = HOLDING_STATUSES.includes(from) && !HOLDING_STATUSES.includes(to);
  const ownRooms = endsEarly ? roomNightsOf(await readLines(trx, moved)) : [];
  const freed = [...ownRooms, ...(change?.plan.addedRooms ?? [])];
  if (freed.length > 0) await releaseRooms(trx, freed);
  await services.events.emit(trx, 'booking.moved', { booking: moved, from, to });
  return moved;
}

export function confirmFreeBooking(
  services: Services,
  trx: Trx,
  booking: Booking,
): Promise<Booking> {
  const reason = '결제할 금액이 없습니다.';
  return moveBooking(services, trx, booking, { to: '결제완료', by: SYSTEM, reason });
}
