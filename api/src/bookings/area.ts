import type { Area } from '../platform/area';

export const bookingsArea: Area = { name: 'bookings' };
