import { z } from 'zod';
import { emailAddress } from '../contact-fields';
import { defineContract } from '../define';
import { idParams, instant, messageReply } from '../fields';
import { CHECKS_SECRET, linkToken, newPassword, personName } from './fields';

const token = linkToken('AUTH-6001');

const invitation = z.object({
  id: z.number().int(),
  email: z.string(),
  name: z.string(),
  expiresAt: instant,
});

export const invitationsContract = defineContract({
  'POST /api/console/invitations': {
    summary: 'Invite someone to be a host, replacing any earlier invitation to that address',
    access: ['OPERATOR'],
    body: z.object({ email: emailAddress(), name: personName }),
    once: true,
    reply: invitation,
  },
  'GET /api/console/invitations': {
    summary: 'Invitations that wait to be accepted',
    access: ['OPERATOR'],
    reply: z.array(invitation),
  },
  'DELETE /api/console/invitations/{id}': {
    summary: 'Withdraw an invitation',
    access: ['OPERATOR'],
    params: idParams,
    once: true,
    reply: messageReply,
  },
  'GET /api/auth/invitation': {
    summary: 'Read an invitation without using it up',
    access: 'public',
    query: z.object({ token }),
    reply: z.object({
      email: z.string(),
      name: z.string(),
      hasAccount: z.boolean(),
      /** What a staff invitation is for, in Korean. A host's has none. */
      post: z.string().optional(),
    }),
    rateLimit: CHECKS_SECRET,
  },
  'POST /api/auth/invitation': {
    summary: 'Accept an invitation; someone without an account also sets a password',
    access: 'public',
    body: z.object({ token, name: personName.optional(), userPwd: newPassword.optional() }),
    once: true,
    reply: messageReply,
    rateLimit: CHECKS_SECRET,
  },
});
