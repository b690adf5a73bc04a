import type { Db } from '../platform';
import type { Booking } from './tables';

declare module '../platform' {
  interface Hooks {
    /** Whether any part of the booking has been used, its office included. */
    isBookingUsed(db: Db, bookingId: number): Promise<boolean>;
    /** Why a government package's booking gets no subsidy; null for any other booking. */
    whyNoSubsidy(db: Db, booking: Booking): Promise<string | null>;
  }
}
