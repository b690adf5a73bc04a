import { HOLDING_STATUSES } from '@workation/shared/rules/booking-status';
import { formatStay } from '@workation/shared/rules/format-stay';
import { type Trx, Refusal } from '../../platform';
import type { BookingRequest } from './check-request';
import { lockRequestsOf } from './member-lock';

/**
 * Stops a request that shares a night with the member's own booking of the package, until they have
 * been told of that one. A caller that sends no `knownBooking` could not ask, and is let through.
 */
export async function assertToldOfSameStay(trx: Trx, request: BookingRequest): Promise<void> {
  const { memberId, packageId, form } = request;
  if (form.knownBooking === undefined) return;

  await lockRequestsOf(trx, memberId);
  const same = await trx
    .selectFrom('bookings')
    .select(['id', 'status', 'startDate', 'endDate'])
    .where('memberId', '=', memberId)
    .where('packageId', '=', packageId)
    .where('id', '>', form.knownBooking)
    .where('status', 'in', HOLDING_STATUSES)
    .where('startDate', '<', form.endDate)
    .where('endDate', '>', form.startDate)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!same) return;
  const message = `이 패키지에 날짜가 겹치는 예약이 이미 있습니다. 예약번호 ${same.id}(${same.status}), ${formatStay(same)}`;
  throw new Refusal('BOOKING-0030', message, { bookingId: same.id });
}
