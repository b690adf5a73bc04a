import { z } from 'zod';
import { defineContract } from '../define';
import { id, idParams, won } from '../fields';
import { amount } from './member';
import { wantedStay } from './quote';
import { bookingChange, changePreview } from './replies';
import { optionalReason } from './staff';

const decision = { access: ['HOST'], params: idParams, once: true, reply: bookingChange } as const;

export const changesContract = defineContract({
  'POST /api/booking/{id}/changes/preview': {
    summary: 'What changing my paid booking to this whole stay would cost. It stores nothing',
    params: idParams,
    body: wantedStay,
    reply: changePreview,
  },
  'POST /api/booking/{id}/changes': {
    summary: 'Ask the host to change my paid booking to this whole stay, and hold the added rooms',
    params: idParams,
    once: true,
    body: wantedStay.extend({
      /** What the member saw. If it is no longer right, the reply is BOOKING-0016. */
      expectedTotal: amount.optional(),
      expectedDue: won.optional(),
      expectedSubsidy: amount.optional(),
    }),
    reply: bookingChange,
  },
  'POST /api/booking/{id}/changes/{changeId}/cancel': {
    summary: 'Withdraw my open change',
    params: z.object({ id, changeId: id }),
    once: true,
    reply: bookingChange,
  },
  'POST /api/console/changes/{id}/approve': {
    ...decision,
    summary: 'Approve a change. It takes effect at once, or when what is due has been paid',
  },
  'POST /api/console/changes/{id}/reject': {
    ...decision,
    summary: 'Decline a change. The booking stands as it was',
    body: optionalReason,
  },
});
