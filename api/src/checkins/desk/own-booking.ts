import { type Booking, lockBooking } from '../../bookings';
import { type Caller, type Trx, Refusal } from '../../platform';

export type Staff = Pick<Caller, 'id' | 'role'>;

export const isHostOf = ({ id, role }: Staff, { hostId }: Booking): boolean =>
  role === 'OPERATOR' || (role === 'HOST' && hostId === id);

/** For a correction, which only the booking's host or an operator may make. */
export async function lockOwnBooking(trx: Trx, staff: Staff, id: number): Promise<Booking> {
  const booking = await lockBooking(trx, id);
  if (!isHostOf(staff, booking)) throw new Refusal('CHECKIN-0006');
  return booking;
}
