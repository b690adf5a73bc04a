import { BOOKING_CONSENT_VERSION } from '@workation/shared/rules/booking-limits';
import { instantDeadline, waitDeadline } from '@workation/shared/rules/booking-status';
import { type Services, type Trx, digestOf, hook } from '../../platform';
import { type BookingRecord, recordMove, toLineRow } from '../booking-record';
import type { Offer } from '../pricing/offer';
import type { PricedStay } from '../pricing/price-stay';
import { withParts } from '../pricing/priced-line';
import type { Consent } from '../tables';
import { type BookingRequest, refundRuleFor } from './check-request';
import { essenceOf } from './repeats';

function consentsFor({ regType, hostName, agency }: Offer, now: Date): Consent[] {
  const given = { version: BOOKING_CONSENT_VERSION, givenAt: now.toISOString() };
  const privacy: Consent = { kind: 'privacy', recipient: hostName, ...given };
  if (regType !== 'GOVERNMENT') return [privacy];
  return [privacy, { kind: 'proxy', recipient: agency ?? '', ...given }];
}

/** The booking keeps its own copy of the names, prices and rules that it was offered. */
export async function insertBooking(
  services: Services,
  trx: Trx,
  request: BookingRequest,
  { offer, quote }: { offer: Offer; quote: PricedStay },
): Promise<BookingRecord> {
  const now = services.clock.now();
  const { memberId, form, key } = request;
  const { startDate, endDate, headcount } = form;
  const isInstant = offer.instantBooking;
  const booking = await trx
    .insertInto('bookings')
    .values({
      memberId,
      hostId: offer.hostId,
      packageId: offer.packageId,
      packageName: offer.packageName,
      regType: offer.regType,
      status: isInstant ? '결제대기' : '승인대기',
      isInstant,
      guestPhone: form.phone,
      arrivalTime: form.arrivalTime,
      guestNote: form.note,
      startDate,
      endDate,
      headcount,
      subtotal: quote.subtotal,
      surcharge: quote.surcharge,
      totalPrice: quote.total,
      consents: JSON.stringify(consentsFor(offer, now)),
      refundRule: JSON.stringify(refundRuleFor(form, quote.lines, offer)),
      commissionRate: hook(services, 'commissionRateOf')(offer.hostId),
      deadline: (isInstant ? instantDeadline : waitDeadline)(now, startDate),
      requestKey: key || null,
      requestDigest: key ? digestOf(essenceOf(request)) : null,
      createdAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const lines = await trx
    .insertInto('bookingOptions')
    .values(quote.lines.map((line) => toLineRow(booking.id, line)))
    .returningAll()
    .execute();
  const move = await recordMove(trx, booking, { by: { id: memberId, kind: '예약자' } }, now);
  return { booking, lines: lines.map((line) => withParts(line, booking)), moves: [move] };
}
