import { bookingLimitsContract } from './bookings/limits';
import { memberBookingsContract } from './bookings/member';
import { refundPolicyContract } from './bookings/refund-policy';
import { staffBookingsContract } from './bookings/staff';
import { takeOverContract } from './bookings/take-over';

export type * from './bookings/limits';
export type * from './bookings/member';
export type * from './bookings/refund-policy';
export type * from './bookings/replies';
export type * from './bookings/staff';

export const bookingsContract = {
  ...memberBookingsContract,
  ...staffBookingsContract,
  ...takeOverContract,
  ...refundPolicyContract,
  ...bookingLimitsContract,
};
