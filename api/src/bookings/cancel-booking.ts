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
  const to = move.refundAmount > 0 ? '환불대기' : '취소';
  return moveBooking(services, trx, booking, { ...move, to });
}

export function cancelAsGuest(
  services: Services,
  memberId: number,
  bookingId: number,
  { reason, expectedRefund }: { reason?: string; expectedRefund?: number } = {},
): Promise<Booking> {
  return services.db.transaction().execute(async (trx) => {
    const booking = asGuest(await lockBooking(trx, bookingId), memberId);
    const now = services.clock.now();
    const obstacle = await cancelObstacle(services, trx, booking, now);
    if (obstacle) throw obstacle;

    const refundAmount = guestRefund(booking, now);
    if (expectedRefund !== undefined && expectedRefund !== refundAmount) {
      const message = `환불 금액이 ${formatWon(refundAmount)}으로 바뀌었습니다. 확인 후 다시 취소해 주세요.`;
      throw new Refusal('BOOKING-0020', message, { refundAmount });
    }
    const by = { id: memberId, kind: '예약자' } as const;
    return cancelBooking(services, trx, booking, { by, reason, refundAmount });
  });
}
