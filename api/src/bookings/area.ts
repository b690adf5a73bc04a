import type { Area } from '../platform/area';
import bookings from './migrations/0300-bookings';

export const bookingsArea: Area = { name: 'bookings', migrations: { '0300-bookings': bookings } };
