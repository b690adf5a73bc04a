import type { Contact } from '@workation/shared/contracts/bookings/replies';
import { formatPhone } from '@workation/shared/rules/phone';
import { type Facts, versionOf } from '../platform';
import type { Booking } from './tables';

export function contactFacts({ guestPhone, arrivalTime, guestNote }: Booking): Facts {
  return {
    연락처: formatPhone(guestPhone ?? ''),
    '도착 예정': arrivalTime ?? '',
    '요청 사항': guestNote,
  };
}

/** What the guest gave, a line for each. */
export function describeContact(booking: Booking): string[] {
  return Object.entries(contactFacts(booking))
    .filter(([, value]) => value)
    .map(([label, value]) => `${label}: ${value}`);
}

export function toContact(booking: Booking): Contact {
  const { guestPhone: phone, arrivalTime, guestNote: note } = booking;
  return { phone, arrivalTime, note, version: versionOf(contactFacts(booking)) };
}
