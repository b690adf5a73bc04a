import type { StaffBooking } from '@workation/shared/contracts/bookings';
import type { Services } from '../../platform';
import { readDetail } from '../booking-record';
import type { Booking } from '../tables';

export async function readStaffBooking(
  services: Services,
  booking: Booking,
): Promise<StaffBooking> {
  const guest = await services.db
    .selectFrom('members')
    .select(['name', 'email', 'phoneNum'])
    .where('id', '=', booking.memberId)
    .executeTakeFirstOrThrow();
  return { ...(await readDetail(services, booking)), guest };
}
