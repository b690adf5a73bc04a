import { BOOKING_CONSENT_VERSION } from '@workation/shared/rules/booking-limits';
import { waitDeadline } from '@workation/shared/rules/booking-status';
import { freezeRefundRule } from '@workation/shared/rules/refund';
import { type Trx, digestOf } from '../../platform';
import { type BookingRecord, recordMove } from '../booking-record';
import type { Consent } from '../tables';
import type { BookingRequest, Quote } from './check-request';
import type { Offer } from './offer';
import { essenceOf } from './repeats';

function consentsFor({ regType, hostName, agency }: Offer, now: Date): Consent[] {
  const given = { version: BOOKING_CONSENT_VERSION, givenAt: now.toISOString() };
  const privacy: Consent = { kind: 'privacy', recipient: hostName, ...given };
  if (regType !== 'GOVERNMENT') return [privacy];
  return [privacy, { kind: 'proxy', recipient: agency ?? '', ...given }];
}

/** The booking keeps its own copy of the names, prices and rules that it was offered. */
export async function insertBooking(
  trx: Trx,
  request: BookingRequest,
  { offer, quote, now }: { offer: Offer; quote: Quote; now: Date },
): Promise<BookingRecord> {
  const { memberId, form, key } = request;
  const { startDate, endDate, headcount } = form;
  const booking = await trx
    .insertInto('bookings')
    .values({
      memberId,
      hostId: offer.hostId,
      packageId: offer.packageId,
      packageName: offer.packageName,
      regType: offer.regType,
      status: '승인대기',
      startDate,
      endDate,
      headcount,
      subtotal: quote.subtotal,
      surcharge: quote.surcharge,
      totalPrice: quote.total,
      consents: JSON.stringify(consentsFor(offer, now)),
      refundRule: JSON.stringify(freezeRefundRule(offer.refundPolicy, startDate, endDate)),
      deadline: waitDeadline(now, startDate),
      requestKey: key || null,
      requestDigest: key ? digestOf(essenceOf(request)) : null,
      createdAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const lines = await trx
    .insertInto('bookingOptions')
    .values(quote.lines.map((line) => ({ ...line, bookingId: booking.id })))
    .returningAll()
    .execute();
  const move = await recordMove(trx, booking, { by: { id: memberId, kind: '예약자' } }, now);
  return { booking, lines, moves: [move] };
}
