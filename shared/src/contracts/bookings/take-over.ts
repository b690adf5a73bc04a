import { z } from 'zod';
import { MAX_REASON_LENGTH } from '../../rules/booking-limits';
import { defineContract } from '../define';
import { idParams, requiredText, seenVersion } from '../fields';

const whole = z.number().int();

const strandedBookings = z.object({
  leadHost: z.string(),
  formerHosts: z.array(z.string()),
  count: whole,
  version: whole,
});

export type StrandedBookings = z.infer<typeof strandedBookings>;

export const takeOverContract = defineContract({
  'GET /api/console/packages/{id}/stranded-bookings': {
    summary: "A package's open and recent bookings that an earlier lead host still holds",
    access: ['HOST'],
    params: idParams,
    reply: strandedBookings,
  },
  'POST /api/console/packages/{id}/take-over': {
    summary: "Hand those bookings to the package's lead host, with a reason",
    access: ['HOST'],
    params: idParams,
    once: true,
    body: z.object({
      reason: requiredText('사유', MAX_REASON_LENGTH, '사유를 입력해 주세요.'),
      version: seenVersion,
    }),
    reply: z.object({ count: whole }),
  },
});
