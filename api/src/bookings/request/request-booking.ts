import { createHash } from 'node:crypto';
import type { BookingForm } from '@workation/shared/contracts/bookings';
import { BOOKING_CONSENT_VERSION } from '@workation/shared/rules/booking-limits';
import { waitDeadline } from '@workation/shared/rules/booking-status';
import { freezeRefundRule } from '@workation/shared/rules/refund';
import { holdRooms } from '../../catalog/stock/room-holds';
import { type Db, isUniqueViolation } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { type BookingRecord, readRecord } from '../booking-record';
import { recordMove, roomsOf } from '../move-booking';
import { announceRequest } from '../notices';
import { readRefundPolicy } from '../refund-policy/refund-policy';
import type { Consent } from '../tables';
import { checkRequest } from './check-request';
import { type Offer, readOffer } from './offer';

export interface BookingRequest {
  memberId: number;
  packageId: number;
  form: BookingForm;
  /** The caller's Idempotency-Key. */
  key?: string;
}

function digestOf({ packageId, form }: BookingRequest): string {
  const { startDate, endDate, headcount, optionId, optionQuantity } = form;
  const essence = [packageId, startDate, endDate, headcount, optionId, optionQuantity];
  return createHash('sha256').update(JSON.stringify(essence)).digest('base64url');
}

async function findEarlier(db: Db, request: BookingRequest): Promise<BookingRecord | undefined> {
  if (!request.key) return undefined;
  const earlier = await db
    .selectFrom('bookings')
    .selectAll()
    .where('memberId', '=', request.memberId)
    .where('requestKey', '=', request.key)
    .executeTakeFirst();
  if (earlier && earlier.requestDigest !== digestOf(request)) throw new Refusal('BOOKING-0017');
  return earlier && readRecord(db, earlier);
}

function consentsFor({ regType, hostName, agency }: Offer, now: Date): Consent[] {
  const given = { version: BOOKING_CONSENT_VERSION, givenAt: now.toISOString() };
  const privacy: Consent = { kind: 'privacy', recipient: hostName, ...given };
  if (regType !== 'GOVERNMENT') return [privacy];
  return [privacy, { kind: 'proxy', recipient: agency ?? '', ...given }];
}

async function storeBooking(services: Services, request: BookingRequest): Promise<BookingRecord> {
  const { db, clock, events } = services;
  const { memberId, packageId, form, key } = request;
  const { startDate, endDate, headcount } = form;
  const offer = await readOffer(db, packageId);
  const quote = checkRequest(form, offer, clock.today());
  const refundRule = freezeRefundRule(await readRefundPolicy(db), startDate, endDate);
  const now = clock.now();

  return db.transaction().execute(async (trx) => {
    // The booking goes in before its rooms are locked. A twin request then waits on the unique
    // key and finds this booking, instead of being told that the last room is gone.
    const booking = await trx
      .insertInto('bookings')
      .values({
        memberId,
        hostId: offer.hostId,
        packageId,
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
        refundRule: JSON.stringify(refundRule),
        deadline: waitDeadline(now, startDate),
        requestKey: key || null,
        requestDigest: key ? digestOf(request) : null,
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
    await announceRequest(services, trx, booking);
    await holdRooms(trx, roomsOf(booking, lines));
    const { programmeCode } = offer;
    await events.emit(trx, 'booking.requested', { booking, lines, programmeCode, form });
    return { booking, lines, moves: [move] };
  });
}

/** A repeated key gives the first booking again, even if its price or dates have since lapsed. */
export async function requestBooking(
  services: Services,
  request: BookingRequest,
): Promise<BookingRecord> {
  try {
    return (await findEarlier(services.db, request)) ?? (await storeBooking(services, request));
  } catch (error) {
    const twin = isUniqueViolation(error) && (await findEarlier(services.db, request));
    if (twin) return twin;
    throw error;
  }
}
