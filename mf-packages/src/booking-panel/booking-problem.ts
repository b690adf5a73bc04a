import type { Day } from '@workation/shared/rules/dates';
import { partyLimit } from '@workation/shared/rules/party';
import { datesProblem } from '../dates/stay-dates';
import type { Booking } from './use-booking';

/** What is wrong with the rooms or desks chosen, which the panel says as soon as it is so. */
export function roomsProblem({ lines, selection, roomsLeft }: Booking): string | null {
  const rooms = lines.filter(({ type }) => type === 'ACCOMMODATION');
  for (const { id, name, quantity } of rooms) {
    const left = roomsLeft(id);
    if (left === 0) return `${name} 객실은 선택한 날짜에 매진되었습니다.`;
    if (left < quantity) return `${name} 객실은 선택한 날짜에 ${left}개만 남아 있습니다.`;
  }
  const limit = partyLimit(lines);
  if (!limit || selection.headcount <= limit.people) return null;
  return limit.by === 'desks'
    ? `이 오피스의 좌석은 ${limit.people}석입니다. 인원을 줄여 주세요.`
    : `선택한 객실의 정원은 ${limit.people}명입니다. 객실을 더 담거나 인원을 줄여 주세요.`;
}

/** The first reason why the booking cannot go on to confirmation, and the field that mends it. */
export function bookingProblem(
  booking: Booking,
  today: Day,
): { field: string; message: string } | null {
  const message = booking.lines.length ? roomsProblem(booking) : '옵션을 하나 이상 선택해 주세요.';
  return datesProblem(booking.selection, today) ?? (message ? { field: 'option', message } : null);
}
