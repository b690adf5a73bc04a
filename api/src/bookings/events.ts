import type { BookingForm } from '@workation/shared/contracts/bookings';
import type { BookingStatus } from '@workation/shared/rules/booking-status';
import type { Booking, BookingOption } from './tables';

declare module '../platform' {
  interface EventMap {
    /** The booking is stored and its rooms are held. A listener's refusal undoes both. */
    'booking.requested': {
      booking: Booking;
      lines: BookingOption[];
      /** The subsidy programme that the package names, if any. */
      programmeCode: string | null;
      form: BookingForm;
    };
    /** `booking` is locked and already has its new status; its rooms are back if it ended early. */
    'booking.moved': { booking: Booking; from: BookingStatus; to: BookingStatus };
  }
}
