import { waitDeadline } from '@workation/shared/rules/booking-status';
import type { Booking } from './tables';

/** The usual deadline, while an instant booking has less. It counts from the request, so it is had once. */
export function transferDeadline({
  isInstant,
  deadline,
  createdAt,
  startDate,
}: Booking): Date | null {
  const usual = waitDeadline(createdAt, startDate);
  return isInstant && deadline && deadline < usual ? usual : null;
}
