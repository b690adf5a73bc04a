import { WAITING_STATUSES } from '@workation/shared/rules/booking-status';
import { type Day, formatDay } from '@workation/shared/rules/dates';
import type { Booking } from '../bookings';
import { Refusal } from '../platform';

/** Why the booking has no working pass. A finished stay's pass can still be looked at. */
export function statusRefusal({ status }: Booking): Refusal | null {
  if (status === '결제완료' || status === '이용완료') return null;
  if (WAITING_STATUSES.includes(status)) return new Refusal('CHECKIN-0002');
  if (status === '반려') return new Refusal('CHECKIN-0003', '호스트가 반려한 예약입니다.');
  if (status === '만료') return new Refusal('CHECKIN-0003', '기한이 지나 만료된 예약입니다.');
  return new Refusal('CHECKIN-0003');
}

/** Why nothing can be recorded on `day`. A pass works through the whole of its check-out day. */
export function refusalOn(booking: Booking, day: Day): Refusal | null {
  const { startDate, endDate } = booking;
  const period = `이용 기간은 ${formatDay(startDate)}부터 ${formatDay(endDate)}까지입니다.`;
  const outside = new Refusal('CHECKIN-0004', `이용 기간이 아닙니다. ${period}`);
  return statusRefusal(booking) ?? (day < startDate || day > endDate ? outside : null);
}
