import type { BookingForm } from '@workation/shared/contracts/bookings';
import type { BookingStatus } from '@workation/shared/rules/booking-status';
import type { NewStay } from './changes/change-plan';
import type { PricedLine } from './pricing/priced-line';
import type { Booking } from './tables';
import type { Allowance } from './unpaid-limits/allowance';

declare module '../platform' {
  interface EventMap {
    /** The booking is stored and its rooms are held. A listener's refusal undoes both. */
    'booking.requested': {
      booking: Booking;
      lines: PricedLine[];
      /** The subsidy programme that the package names, if any. */
      programmeCode: string | null;
      form: BookingForm;
      /** How many of the party have a bed or an office pass. */
      placed: number;
      allowance: Allowance;
    };
    /** `booking` is locked, and already has the new stay, its rooms and its price. */
    'booking.changed': { booking: Booking; stay: NewStay };
    /** `booking` is locked and already has its new status; its rooms are back if it ended early. */
    'booking.moved': { booking: Booking; from: BookingStatus; to: BookingStatus };
  }
}
