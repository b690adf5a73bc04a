import type { BookingRequest } from './check-request';

/** What tells a true repeat from another request under the same key. Its digests are stored. */
export function essenceOf({ packageId, form }: BookingRequest): unknown[] {
  const { startDate, endDate, headcount, optionId, optionQuantity } = form;
  return [packageId, startDate, endDate, headcount, optionId, optionQuantity];
}
