import { formatWon } from '@workation/shared/rules/price';
import { type Services, type Trx, Refusal } from '../platform';
import { lockBooking } from './lock-booking';
import { cancellationRefund, offsetRefund } from './money';
import { type Move, moveBooking } from './move-booking';
import { asGuest } from './ownership';
import { cancelObstacle, guestEntitlement } from './refund-preview';
import type { Booking } from './tables';

/** `entitled` is what the rule returns. What has gone back already counts towards it. */
export function cancelBooking(
  services: Services,
  trx: Trx,
  booking: Booking,
  { entitled, ...move }: Pick<Move, 'by' | 'reason' | 'event'> & { entitled: number },
): Promise<Booking> {
  const { refund, operatorBorne } = offsetRefund(booking, entitled);
  const refundAmount = cancellationRefund(booking, entitled);
  const to = refund > 0 ? '환불대기' : '취소';
  return moveBooking(services, trx, booking, { ...move, to, refundAmount, operatorBorne });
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

  const entitled = guestEntitlement(booking, now);
  const refundAmount = cancellationRefund(booking, entitled);
  const refuse = (change: string): Refusal =>
    new Refusal('BOOKING-0020', `${change} 확인 후 다시 취소해 주세요.`, { refundAmount });
  if (expectedUnpaid && booking.paidAt && booking.totalPrice > 0) {
    throw refuse(`그사이 결제가 완료되었습니다. 환불 금액은 ${formatWon(refundAmount)}입니다.`);
  }
  if (expectedRefund !== undefined && expectedRefund !== refundAmount) {
    throw refuse(`환불 금액이 ${formatWon(refundAmount)}으로 바뀌었습니다.`);
  }
  const by = { id: memberId, kind: '예약자' } as const;
  await cancelBooking(services, trx, booking, { by, reason, entitled });
}
