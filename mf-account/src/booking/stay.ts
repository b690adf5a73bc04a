import type { BookingSummary } from '@workation/shared/contracts/bookings/replies';
import { daysBetween } from '@workation/shared/rules/dates';

/** `2027-03-10 ~ 2027-03-12 (2박)` */
export function describeStay({ startDate, endDate }: BookingSummary): string {
  return `${startDate} ~ ${endDate} (${daysBetween(startDate, endDate)}박)`;
}

export function passPath(qrCode: string): string {
  return `/qrcode/${encodeURIComponent(qrCode)}`;
}
