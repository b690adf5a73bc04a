import { z } from 'zod';
import {
  MAX_BOOKING_OPTIONS,
  MAX_GUEST_NOTE_LENGTH,
  MAX_OPTION_QUANTITY,
  MAX_REASON_LENGTH,
} from '../../rules/booking-limits';
import { MAX_GUESTS } from '../../rules/catalog';
import { mobileNumber } from '../contact-fields';
import { defineContract } from '../define';
import {
  MAX_INTEGER,
  blankOr,
  consent,
  day,
  id,
  idParams,
  optionalText,
  pageOf,
  pageQuery,
  repeated,
  seenVersion,
  timeOfDay,
  wholeNumber,
  won,
} from '../fields';
import { bookingDetail, bookingSummary, refundPreview, refundSchedule } from './replies';

const MAX_WON = 999_999_999_999_999;

export const amount = wholeNumber(0, MAX_WON, '금액은 원 단위 정수로 입력해 주세요.');

export { idempotencyHeaders } from '../fields';

/** What the host is told beside the stay. In an edit, a field that is left out stays as it is. */
const contactInput = z.object({
  phone: blankOr(mobileNumber).optional(),
  arrivalTime: blankOr(timeOfDay).optional(),
  note: optionalText('요청 사항', MAX_GUEST_NOTE_LENGTH).optional(),
});

export type ContactInput = z.output<typeof contactInput>;

const bookingForm = z.object({
  ...contactInput.shape,
  startDate: day,
  endDate: day,
  headcount: wholeNumber(1, MAX_GUESTS, 'BOOKING-0014'),
  optionId: repeated(id, MAX_BOOKING_OPTIONS),
  optionQuantity: repeated(
    wholeNumber(1, MAX_OPTION_QUANTITY, 'BOOKING-0013'),
    MAX_BOOKING_OPTIONS,
  ),
  privacy: consent('BOOKING-0007'),
  /** `on` or `true`, and required for a government package only. */
  proxy: z.union([z.string(), z.boolean()], { error: 'BOOKING-0008' }).optional(),
  /** The total that the member saw. If it is no longer right, the reply is BOOKING-0016. */
  expectedTotal: amount.optional(),
  /** How many of the party ask for the subsidy; all of them by default. Only those with a bed or an office pass count. */
  participants: wholeNumber(0, MAX_GUESTS, '지원 대상 인원이 올바르지 않습니다.').optional(),
  employerRegion: optionalText('직장 소재지', 50).optional(),
  /** The subsidy that the member was shown. */
  expectedSubsidy: amount.optional(),
  /**
   * The last booking that BOOKING-0030 named, or 0. When it is given, a newer booking of the member's
   * for this package that shares a night is that reply.
   */
  knownBooking: wholeNumber(0, MAX_INTEGER, '예약번호가 올바르지 않습니다.').optional(),
});

export type BookingForm = z.output<typeof bookingForm>;

export const memberBookingsContract = defineContract({
  'POST /api/booking/{packageId}': {
    summary: 'Request a booking and hold its rooms',
    params: z.object({ packageId: id }),
    once: true,
    notWhileSuspended: true,
    form: bookingForm,
    reply: bookingDetail,
  },
  'GET /api/booking': {
    summary: 'My bookings, newest first. Of more than 1,000, the open ones and then the newest',
    reply: z.array(bookingSummary),
  },
  'GET /api/member/bookings': {
    summary: 'All my bookings, in pages: the open ones first, and then the newest',
    query: z.object(pageQuery(20, 100)),
    reply: pageOf(bookingSummary),
  },
  'GET /api/booking/{id}': {
    summary: 'One of my bookings, with its lines and history',
    params: idParams,
    reply: bookingDetail,
  },
  'GET /api/booking/{id}/refund': {
    summary: 'What cancelling now would return, and when that shrinks',
    params: idParams,
    reply: refundPreview,
  },
  'POST /api/booking/{id}/cancel': {
    summary: 'Cancel my booking',
    once: true,
    params: idParams,
    body: z.object({
      reason: optionalText('취소 사유', MAX_REASON_LENGTH).optional(),
      /** The refund that the member saw. If it is no longer right, the reply is BOOKING-0020. */
      expectedRefund: amount.optional(),
      /** The member saw nothing paid. If it is paid by now, the reply is also BOOKING-0020. */
      expectedUnpaid: z.boolean().optional(),
    }),
    reply: bookingDetail.extend({ refundAmount: won }),
  },
  'PUT /api/booking/{id}/contact': {
    summary: 'Change the number, arrival time or note that the host sees',
    once: true,
    params: idParams,
    body: contactInput.extend({ version: seenVersion }),
    rateLimit: { max: 30, windowSeconds: 600 },
    reply: bookingDetail,
  },
  'POST /api/booking/{id}/transfer': {
    summary:
      "Choose to pay by transfer, which extends an instant booking's hold to the usual deadline",
    params: idParams,
    notWhileSuspended: true,
    reply: bookingDetail,
  },
  'GET /api/booking/{id}/calendar': {
    summary: 'The stay as an iCalendar file',
    params: idParams,
    reply: 'raw',
  },
  'GET /api/refund-schedule': {
    summary: 'The refunds that a stay would have under the present rules',
    access: 'public',
    query: z.object({
      startDate: day,
      endDate: day,
      subtotal: amount,
      surcharge: amount.default(0),
    }),
    reply: refundSchedule,
  },
});
