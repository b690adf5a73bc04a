import { formatWon } from '@workation/shared/rules/price';
import { type Services, type Trx, Refusal } from '../platform';
import { lockBooking } from './lock-booking';
import { type Move, moveBooking } from './move-booking';
import { asGuest } from './ownership';
import { cancelObstacle, guestRefund } from './refund-preview';
import type { Booking } from './tables';

export function cancelBooking(
  services: Services,
  trx: Trx,
  booking: Booking,
  move: Omit<Move, 'to'> & { refundAmount: number },
): Promise<Booking> {
  // What the provider has already returned counts towards the refund, and cannot be taken back.
  const returned = booking.refundAmount ?? 0;
  const to = move.refundAmount > returned ? '환불대기' : '취소';
  const refundAmount = Math.max(returned, move.refundAmount);
  return moveBooking(services, trx, booking, { ...move, refundAmount, to });
}

export interface GuestCancellation {
  memberId: number;
  bookingId: number;
  reason?: string;
  expectedRefund?: number;
  expectedUnpaid?: boolean;
}

export async function cancelAsGuest(
  services: Services,
  trx: Trx,
  { memberId, bookingId, reason, expectedRefund, expectedUnpaid }: GuestCancellation,
): Promise<void> {
  const booking = asGuest(await lockBooking(trx, bookingId), memberId);
  const now = services.clock.now();
  const obstacle = await cancelObstacle(services, trx, booking, now);
  if (obstacle) throw obstacle;

  const refundAmount = guestRefund(booking, now);
  const refuse = (change: string): Refusal =>
    new Refusal('BOOKING-0020', `${change} 확인 후 다시 취소해 주세요.`, { refundAmount });
  if (expectedUnpaid && booking.paidAt && booking.totalPrice > 0) {
    throw refuse(`그사이 결제가 완료되었습니다. 환불 금액은 ${formatWon(refundAmount)}입니다.`);
  }
  if (expectedRefund !== undefined && expectedRefund !== refundAmount) {
    throw refuse(`환불 금액이 ${formatWon(refundAmount)}으로 바뀌었습니다.`);
  }
  const by = { id: memberId, kind: '예약자' } as const;
  await cancelBooking(services, trx, booking, { by, reason, refundAmount });
}
