import { calendarContract } from './bookings/calendar';
import { changesContract } from './bookings/changes';
import { bookingLimitsContract } from './bookings/limits';
import { memberBookingsContract } from './bookings/member';
import { quoteContract } from './bookings/quote';
import { refundPolicyContract } from './bookings/refund-policy';
import { staffBookingsContract } from './bookings/staff';
import { takeOverContract } from './bookings/take-over';

export type * from './bookings/limits';
export type * from './bookings/member';
export type * from './bookings/quote';
export type * from './bookings/refund-policy';
export type * from './bookings/replies';
export type * from './bookings/staff';

export const bookingsContract = {
  ...memberBookingsContract,
  ...quoteContract,
  ...changesContract,
  ...staffBookingsContract,
  ...calendarContract,
  ...takeOverContract,
  ...refundPolicyContract,
  ...bookingLimitsContract,
};
