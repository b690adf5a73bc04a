import type { BookingRequest } from './check-request';

/** What tells a true repeat from another request under the same key. Its digests are stored. */
export function essenceOf({ packageId, form }: BookingRequest): unknown[] {
  const { startDate, endDate, headcount, optionId, optionQuantity } = form;
  const contact = [form.phone, form.arrivalTime, form.note];
  const stay = [packageId, startDate, endDate, headcount, optionId, optionQuantity];
  // A request that has none keeps the digest which it had in the first release.
  return contact.some(Boolean) ? [...stay, ...contact] : stay;
}
