import { createHash } from 'node:crypto';
import { type Db, Refusal, isUniqueViolation } from '../../platform';
import { type BookingRecord, readRecord } from '../booking-record';
import type { BookingRequest } from './check-request';

/** Tells a true repeat from another request under the same key. */
export function digestOf({ packageId, form }: BookingRequest): string {
  const { startDate, endDate, headcount, optionId, optionQuantity } = form;
  const essence = [packageId, startDate, endDate, headcount, optionId, optionQuantity];
  return createHash('sha256').update(JSON.stringify(essence)).digest('base64url');
}

/**
 * A repeated key can never be stored twice. Whether the key itself or a price or date that has since
 * lapsed is what stopped it, the answer is the first booking. Any other failure is thrown again.
 */
export async function answerRepeat(
  db: Db,
  request: BookingRequest,
  failure: unknown,
): Promise<BookingRecord> {
  if (!request.key || !(failure instanceof Refusal || isUniqueViolation(failure))) throw failure;
  const first = await db
    .selectFrom('bookings')
    .selectAll()
    .where('memberId', '=', request.memberId)
    .where('requestKey', '=', request.key)
    .executeTakeFirst();
  if (!first) throw failure;
  if (first.requestDigest !== digestOf(request)) throw new Refusal('BOOKING-0017');
  return readRecord(db, first);
}
