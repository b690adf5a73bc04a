import { z } from 'zod';
import { MAX_REASON_LENGTH } from '../../rules/booking-limits';
import { BOOKING_STATUSES } from '../../rules/booking-status';
import { isDay } from '../../rules/dates';
import { defineContract } from '../define';
import {
  day,
  idParams,
  optionalText,
  pageOf,
  pageQuery,
  requiredText,
  seenVersion,
  won,
} from '../fields';
import { bookingDetail, bookingMove, bookingSummary } from './replies';

const count = z.number().int();
const guest = z.object({
  name: z.string(),
  email: z.string().nullable(),
  phoneNum: z.string().nullable(),
});

// Staff never see the pass code: holding it is what proves that the guest is at the desk.
const staffBookingRow = bookingSummary.omit({ qrCode: true }).extend({ guest });
export const staffBooking = bookingDetail.omit({ qrCode: true }).extend({
  guest,
  /** `name` is the person behind `by`, and null for the system. */
  history: z.array(bookingMove.extend({ name: z.string().nullable().optional() })),
  /** What the guest has used so far, in Korean. */
  used: z.array(z.string()).optional(),
  /** Changes with the status, the payment and `used`. */
  version: count.optional(),
  /** What recording a no-show now would return; null while it cannot be recorded. */
  noShowRefund: won.nullable().optional(),
  /** The last day to which the payment deadline can be extended; null when nothing is due. */
  extendableTo: day.nullable().optional(),
});

const inboxFilter = z.object({
  view: z
    .enum(
      ['approval', 'payment', 'changes', 'arrivals', 'flagged', 'all'],
      '보기 종류가 올바르지 않습니다.',
    )
    .default('all'),
  status: z.enum(BOOKING_STATUSES, '예약 상태가 올바르지 않습니다.').optional(),
  /** A booking number, or part of the guest's name or e-mail or of the package's name. */
  q: optionalText('검색어', 100).optional(),
  /** Check-in days, both included. */
  from: day.optional(),
  to: day.optional(),
});

const inboxCounts = z.object({
  approval: count,
  payment: count,
  changes: count.optional(),
  arrivals: count,
  flagged: count,
});

const dashboard = z.object({
  month: z.string(),
  days: z.array(z.object({ day, roomsOnSale: count, roomsSold: count, revenue: won })),
  /** The packages that earned most, best first. */
  packages: z.array(z.object({ id: count, name: z.string(), bookings: count, revenue: won })),
});

export type StaffBookingRow = z.infer<typeof staffBookingRow>;
export type StaffBooking = z.infer<typeof staffBooking>;
export type InboxFilter = z.output<typeof inboxFilter>;
export type InboxCounts = z.infer<typeof inboxCounts>;
export type Dashboard = z.infer<typeof dashboard>;

const host = { access: ['HOST'] } as const;
const onOneBooking = { ...host, params: idParams, reply: staffBooking };
const decision = { ...onOneBooking, once: true } as const;
export const reasonBody = (label: string) =>
  z.object({ reason: requiredText(label, MAX_REASON_LENGTH, `${label}를 입력해 주세요.`) });

export const optionalReason = z.object({
  reason: optionalText('사유', MAX_REASON_LENGTH).optional(),
});

export const staffBookingsContract = defineContract({
  'GET /api/console/bookings': {
    ...host,
    summary: 'Search bookings; the total counts at most 1,000 past the page asked for',
    query: inboxFilter.extend(pageQuery(20, 100)),
    reply: pageOf(staffBookingRow),
  },
  'GET /api/console/bookings/counts': {
    ...host,
    summary: 'How many bookings need attention, by inbox view, up to 1,000 each',
    reply: inboxCounts,
  },
  'GET /api/console/bookings/export': {
    ...host,
    summary: 'The matching bookings as CSV for Excel',
    query: inboxFilter,
    reply: 'raw',
  },
  'GET /api/console/bookings/{id}': { ...onOneBooking, summary: 'One booking, with its guest' },
  'POST /api/console/bookings/{id}/approve': { ...decision, summary: 'Approve a request' },
  'POST /api/console/bookings/{id}/reject': {
    ...decision,
    summary: 'Reject a request',
    body: reasonBody('반려 사유'),
  },
  'POST /api/console/bookings/{id}/cancel': {
    ...decision,
    summary: 'Cancel for the host or for a natural disaster, returning everything',
    body: reasonBody('취소 사유').extend({ version: seenVersion }),
  },
  'POST /api/console/bookings/{id}/no-show': {
    ...decision,
    summary:
      'Record that nobody came: past nights are kept, and the rest goes at the same-day rate',
    body: optionalReason.extend({ version: seenVersion }),
  },
  'POST /api/console/bookings/{id}/deadline': {
    ...decision,
    summary: 'Give the guest until the end of a day to pay for the booking, or for its change',
    body: z.object({ until: day }),
  },
  'GET /api/console/dashboard': {
    ...host,
    summary: 'Occupancy and revenue for each day of a month',
    query: z.object({
      month: z
        .string()
        .refine((month) => isDay(`${month}-01`), '월을 YYYY-MM 형식으로 입력해 주세요.')
        .optional(),
    }),
    reply: dashboard,
  },
});
