import type { Area } from '../platform/area';
import { staffRoutes } from './console/routes';
import bookings from './migrations/0300-bookings';
import { deliverRequestNotices } from './notices';
import { bookingsPrivacy, purgeRetainedGuests } from './privacy';
import { refundPolicyRoutes } from './refund-policy/routes';
import { memberRoutes } from './routes';
import { completeStays, expireBookings } from './sweeps';

export const bookingsArea: Area = {
  name: 'bookings',
  migrations: { '0300-bookings': bookings },
  routes(router, services) {
    memberRoutes(router, services);
    staffRoutes(router, services);
    refundPolicyRoutes(router, services);
  },
  listen: deliverRequestNotices,
  sweeps: { expireBookings, completeStays, purgeRetainedGuests },
  privacy: bookingsPrivacy,
};
