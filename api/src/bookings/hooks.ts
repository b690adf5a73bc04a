import type { Db } from '../platform';

declare module '../platform' {
  interface Hooks {
    /** Whether any part of the booking has been used, its office included. */
    isBookingUsed(db: Db, bookingId: number): Promise<boolean>;
  }
}
