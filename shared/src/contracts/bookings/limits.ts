import { z } from 'zod';
import { BOOKING_LIMIT_LABELS, MAX_RAISED_LIMIT } from '../../rules/booking-limits';
import { defineContract } from '../define';
import { idParams, seenVersion, wholeNumber } from '../fields';

const count = z.number().int();
const limits = z.object({ bookings: count, perProgramme: count, roomNights: count });
const memberLimits = limits.extend({ standard: limits, version: count });

export type BookingLimits = z.infer<typeof limits>;

const limit = (name: keyof BookingLimits) =>
  wholeNumber(
    1,
    MAX_RAISED_LIMIT,
    `'${BOOKING_LIMIT_LABELS[name]}' 한도를 1,000만 이하의 정수로 입력해 주세요.`,
  );

export const bookingLimitsContract = defineContract({
  'GET /api/console/members/{id}/booking-limits': {
    summary: "How much a member may hold unpaid, beside the site's limits",
    access: ['OPERATOR'],
    params: idParams,
    reply: memberLimits,
  },
  'PUT /api/console/members/{id}/booking-limits': {
    summary: "Raise a member's limits on unpaid bookings, or put them back",
    access: ['OPERATOR'],
    params: idParams,
    body: z.object({
      bookings: limit('bookings'),
      perProgramme: limit('perProgramme'),
      roomNights: limit('roomNights'),
      version: seenVersion,
    }),
    reply: memberLimits,
  },
});
