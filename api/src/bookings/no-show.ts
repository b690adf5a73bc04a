import { dayInSeoul } from '@workation/shared/rules/dates';
import { noShowDeduction } from '@workation/shared/rules/refund';
import type { Booking } from './tables';

/** Why a no-show cannot be recorded, given what has been `used`. */
export function whyNoNoShow(booking: Booking, used: string[], now: Date): string | null {
  const today = dayInSeoul(now);
  if (booking.status !== '결제완료')
    return `'${booking.status}' 상태인 예약은 노쇼로 처리할 수 없습니다.`;
  if (today <= booking.startDate || today > booking.endDate) {
    return '노쇼는 체크인 다음 날부터 체크아웃 날까지 기록할 수 있습니다.';
  }
  return used.length > 0
    ? `이용한 내역이 있어 노쇼로 처리할 수 없습니다: ${used.join(', ')}`
    : null;
}

/** The 3% goes back, as with any cancellation. */
export function noShowEntitlement(booking: Booking, now: Date): number {
  return booking.totalPrice - noShowDeduction(booking, now);
}
