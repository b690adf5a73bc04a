import { daysBetween } from '@workation/shared/rules/dates';
import { sql } from 'kysely';
import { type Services, type Trx, Refusal } from '../../platform';
import type { PricedStay } from '../pricing/price-stay';
import type { BookingRequest } from '../request/check-request';
import { lockRequestsOf } from '../request/member-lock';
import { limitsOf } from './limits';

export const WAYS_TO_BOOK_MORE =
  '내 예약 목록에서 먼저 결제하거나 취소해 주세요. 더 많이 예약해야 한다면 1:1 문의로 한도 상향을 요청해 주세요.';

/** What a subsidy needs to apply its own limit. */
export interface Allowance {
  /** The member's other bookings that wait for approval or payment. */
  unpaidIds: number[];
  perProgramme: number;
}

const UNLIMITED: Allowance = { unpaidIds: [], perProgramme: Infinity };

const ROOM_NIGHTS = sql<number>`(end_date - start_date) * (
  select coalesce(sum(quantity), 0) from booking_options
  where booking_id = bookings.id and product_category = 'ACCOMMODATION')`.as('roomNights');

const counted = (number: number): string => number.toLocaleString('ko-KR');

/** Refuses a request that would let one member hold too much without paying. */
export async function checkAllowance(
  services: Services,
  trx: Trx,
  { memberId, form }: BookingRequest,
  { lines }: PricedStay,
): Promise<Allowance> {
  if (services.settings.RATE_LIMIT === 'off') return UNLIMITED;
  await lockRequestsOf(trx, memberId);
  const unpaid = await trx
    .selectFrom('bookings')
    .select(['id', ROOM_NIGHTS])
    .where('memberId', '=', memberId)
    .where('deadline', '>', services.clock.now())
    .execute();
  // A first request may be as large as its party needs.
  if (unpaid.length === 0) return UNLIMITED;

  const limits = await limitsOf(services, trx, memberId);
  if (unpaid.length >= limits.bookings) {
    const message = `결제 전인 예약은 ${counted(limits.bookings)}건까지 둘 수 있습니다.`;
    throw new Refusal('BOOKING-0031', `${message} ${WAYS_TO_BOOK_MORE}`);
  }

  const rooms = lines.filter(({ productCategory }) => productCategory === 'ACCOMMODATION');
  const nights = daysBetween(form.startDate, form.endDate);
  const wanted = rooms.reduce((sum, { quantity }) => sum + quantity * nights, 0);
  const held = unpaid.reduce((sum, { roomNights }) => sum + roomNights, 0);
  if (wanted > 0 && held + wanted > limits.roomNights) {
    const message = `결제 전인 예약의 객실은 모두 합쳐 ${counted(limits.roomNights)}박(객실 수 × 숙박 일수)까지 둘 수 있는데, 이 예약을 더하면 ${counted(held + wanted)}박이 됩니다.`;
    throw new Refusal('BOOKING-0032', `${message} ${WAYS_TO_BOOK_MORE}`);
  }
  return { unpaidIds: unpaid.map(({ id }) => id), perProgramme: limits.perProgramme };
}
