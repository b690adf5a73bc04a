import type { InboxFilter } from '@workation/shared/contracts/bookings';
import { dayInSeoul, daysBetween } from '@workation/shared/rules/dates';
import { formatPhone } from '@workation/shared/rules/phone';
import { type Services, Refusal, audit } from '../../platform';
import type { Staff } from '../actor';
import { type BookingWithGuest, matching, withGuests } from './inbox';

const MAX_ROWS = 10_000;

type Cell = string | number | null;

const COLUMNS: Record<string, (booking: BookingWithGuest) => Cell> = {
  예약번호: ({ id }) => id,
  상태: ({ status }) => status,
  패키지: ({ packageName }) => packageName,
  예약자: ({ name }) => name,
  이메일: ({ email }) => email,
  // The hyphens stop Excel from reading a number and dropping its leading zero.
  연락처: ({ phoneNum }) => phoneNum && formatPhone(phoneNum),
  체크인: ({ startDate }) => startDate,
  체크아웃: ({ endDate }) => endDate,
  숙박일수: ({ startDate, endDate }) => daysBetween(startDate, endDate),
  인원: ({ headcount }) => headcount,
  '상품 금액': ({ subtotal }) => subtotal,
  수수료: ({ surcharge }) => surcharge,
  '총 금액': ({ totalPrice }) => totalPrice,
  '결제 금액': ({ paidAt, totalPrice, changeFees }) => (paidAt ? totalPrice + changeFees : 0),
  '환불 금액': ({ refundAmount, goodwill }) => (refundAmount ?? 0) + goodwill,
  요청일: ({ createdAt }) => dayInSeoul(createdAt),
  결제일: ({ paidAt }) => paidAt && dayInSeoul(paidAt),
  '변경 수수료': ({ changeFees }) => changeFees,
  '도착 예정': ({ arrivalTime }) => arrivalTime,
  '요청 사항': ({ guestNote }) => guestNote,
};

/** A header and one row for each matching booking. */
export async function exportBookings(
  services: Services,
  staff: Staff,
  filter: InboxFilter,
): Promise<Cell[][]> {
  const bookings = await withGuests(matching(services, staff, filter).limit(MAX_ROWS + 1));
  if (bookings.length > MAX_ROWS) {
    const limit = MAX_ROWS.toLocaleString('ko-KR');
    throw new Refusal(
      'BOOKING-0023',
      `한 번에 ${limit}건까지 내려받을 수 있습니다. 기간을 좁혀 주세요.`,
    );
  }
  const target = `예약 ${bookings.length}건`;
  await audit(services, services.db, { actorId: staff.id, action: '예약 내려받기', target });
  const cells = Object.values(COLUMNS);
  return [Object.keys(COLUMNS), ...bookings.map((booking) => cells.map((cell) => cell(booking)))];
}
