import { z } from 'zod';
import { personName } from '../auth/fields';
import { emailAddress } from '../contact-fields';
import { defineContract } from '../define';
import { id, idParams, instant, messageReply, optionalText, pageOf, pageQuery } from '../fields';

const access = ['HOST'] as const;

const staffPost = z.object({
  id: z.number().int(),
  packageId: z.number().int(),
  packageName: z.string(),
  /** Null for desk staff, who have the whole package. */
  businessName: z.string().nullable(),
  name: z.string(),
  email: z.string(),
  /** When the invitation lapses; null once it has been accepted. */
  expiresAt: instant.nullable(),
});

const staffInvitation = z.object({
  packageId: id,
  /** Makes a partner for this one business. */
  businessId: id.nullable().default(null),
  name: personName,
  email: emailAddress(),
});

export type StaffPost = z.infer<typeof staffPost>;
export type StaffInvitation = z.output<typeof staffInvitation>;

export const staffContract = defineContract({
  'GET /api/console/staff': {
    summary: "The desk staff and partners of the host's packages, invited ones included",
    access,
    query: z.object({ q: optionalText('검색어', 100).default(''), ...pageQuery(20, 100) }),
    reply: pageOf(staffPost),
  },
  'POST /api/console/staff': {
    summary: 'Invite desk staff or a partner, replacing an earlier invitation to the same post',
    access,
    once: true,
    body: staffInvitation,
    rateLimit: { max: 30, windowSeconds: 3600 },
    reply: z.object({ id: z.number().int() }),
  },
  'DELETE /api/console/staff/{id}': {
    summary: 'Remove a person from a post at once, or withdraw their invitation',
    access,
    params: idParams,
    once: true,
    reply: messageReply,
  },
});
