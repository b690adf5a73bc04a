import type { Area } from '../platform';
import { changeRoutes } from './changes/routes';
import { lapseChanges } from './changes/sweep';
import { staffRoutes } from './console/routes';
import bookings from './migrations/0300-bookings';
import unannouncedRequests from './migrations/0301-unannounced-requests';
import bookingKeys from './migrations/0302-booking-keys';
import earners from './migrations/0320-earners';
import presentMembers from './migrations/0321-present-members';
import raisedLimits from './migrations/0322-raised-limits';
import publishedHolidays from './migrations/0323-published-holidays';
import changes from './migrations/0330-changes';
import contactAndReminders from './migrations/0340-contact-and-reminders';
import { quoteRoutes } from './pricing/routes';
import { bookingsPrivacy, purgeRetainedGuests } from './privacy';
import { readRefundPolicy } from './refund-policy/refund-policy';
import { refundPolicyRoutes } from './refund-policy/routes';
import { remindOfArrivals, remindOfRequests } from './reminders';
import { announceRequests } from './request/unannounced-requests';
import { memberRoutes } from './routes';
import { soldRooms } from './sold-rooms';
import { completeStays, expireBookings } from './sweeps';
import { limitRoutes } from './unpaid-limits/routes';

export const bookingsArea: Area = {
  name: 'bookings',
  migrations: {
    '0300-bookings': bookings,
    '0301-unannounced-requests': unannouncedRequests,
    '0302-booking-keys': bookingKeys,
    '0320-earners': earners,
    '0321-present-members': presentMembers,
    '0322-raised-limits': raisedLimits,
    '0323-published-holidays': publishedHolidays,
    '0330-changes': changes,
    '0340-contact-and-reminders': contactAndReminders,
  },
  routes(router, services) {
    memberRoutes(router, services);
    quoteRoutes(router, services);
    changeRoutes(router, services);
    staffRoutes(router, services);
    refundPolicyRoutes(router, services);
    limitRoutes(router, services);
  },
  hooks: { soldRooms, holidays: async (db) => (await readRefundPolicy(db)).holidays },
  sweeps: {
    announceRequests,
    expireBookings,
    completeStays,
    lapseChanges,
    remindOfRequests,
    remindOfArrivals,
    purgeRetainedGuests,
  },
  privacy: bookingsPrivacy,
};
