import { STRIKE_MOVES } from '@workation/shared/rules/booking-status';
import { type Services, type Trx, Refusal } from '../platform';
import { type Move, moveBooking } from './move-booking';
import { announceMove } from './announce-move';
import type { Booking } from './tables';

const NOTHING_PAID = { paidAt: null, changeFees: 0, goodwill: 0, operatorBorne: 0 };

function whyPaymentStands(booking: Booking, today: string): string | null {
  const { status, endDate, claimFiled } = booking;
  if (status === '환불') return '이미 환불을 보낸 예약이라 입금 기록을 지울 수 없습니다.';
  if (status === '이용완료' || (status === '결제완료' && endDate < today)) {
    return '일정이 끝난 예약은 결제대기로 되돌릴 수 없습니다. 받지 못한 금액은 예약자에게 따로 받아 주세요.';
  }
  if (status === '결제완료' && claimFiled) {
    return '이 결제를 근거로 지원금이 청구되었습니다. 받지 못한 금액을 따로 받거나, 예약을 취소한 뒤 입금 기록을 지워 주세요.';
  }
  return null;
}

export function assertMayUnpay({ clock }: Services, booking: Booking): void {
  const why = whyPaymentStands(booking, clock.today());
  if (why) throw new Refusal('BOOKING-0018', why, { status: booking.status });
}

/** Makes a locked booking what it would be had its payment never been recorded. */
export async function unpayBooking(
  services: Services,
  trx: Trx,
  booking: Booking,
  strike: Pick<Move, 'by' | 'reason'>,
): Promise<void> {
  const unpaid = await trx
    .updateTable('bookings')
    .set({ ...NOTHING_PAID, refundAmount: booking.refundAmount === null ? null : 0 })
    .where('id', '=', booking.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const to = STRIKE_MOVES[booking.status];
  const move = { ...strike, isStrike: true };
  // A cancellation that returned nothing is already where it would have ended.
  if (to) await moveBooking(services, trx, unpaid, { ...move, to });
  else await announceMove(services, trx, unpaid, { ...move, to: booking.status });
}
