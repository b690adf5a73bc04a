import { createHash } from 'node:crypto';
import type { BookingForm } from '@workation/shared/contracts/bookings';
import { BOOKING_CONSENT_VERSION } from '@workation/shared/rules/booking-limits';
import { waitDeadline } from '@workation/shared/rules/booking-status';
import { freezeRefundRule } from '@workation/shared/rules/refund';
import { type Db, isUniqueViolation } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { type BookingRecord, readRecord } from '../booking-record';
import type { Consent } from '../tables';
import { checkRequest } from './check-request';
import { type NewBooking, insertBooking } from './insert-booking';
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
  const now = clock.now();
  const fields: NewBooking = {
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
    consents: consentsFor(offer, now),
    refundRule: freezeRefundRule(offer.refundPolicy, startDate, endDate),
    deadline: waitDeadline(now, startDate),
    requestKey: key || null,
    requestDigest: key ? digestOf(request) : null,
    createdAt: now,
  };

  const { programmeCode } = offer;
  if (!programmeCode) return insertBooking(db, fields, quote.lines);
  return db.transaction().execute(async (trx) => {
    const record = await insertBooking(trx, fields, quote.lines);
    const { booking, lines } = record;
    await events.emit(trx, 'booking.requestedUnderProgramme', {
      booking,
      lines,
      programmeCode,
      form,
    });
    return record;
  });
}

/**
 * A repeated key can never be stored twice. Whether the key itself or a price or date that has since
 * lapsed is what stops it, the answer is the first booking.
 */
export async function requestBooking(
  services: Services,
  request: BookingRequest,
): Promise<BookingRecord> {
  try {
    return await storeBooking(services, request);
  } catch (error) {
    const mayBeRepeat = error instanceof Refusal || isUniqueViolation(error);
    const earlier = mayBeRepeat && (await findEarlier(services.db, request));
    if (earlier) return earlier;
    throw error;
  }
}
