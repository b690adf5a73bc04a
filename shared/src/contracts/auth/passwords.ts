import { z } from 'zod';
import { accountAddress } from '../contact-fields';
import { defineContract } from '../define';
import { messageReply } from '../fields';
import {
  CHECKS_SECRET,
  SENDS_MAIL,
  currentPassword,
  destination,
  linkToken,
  newPassword,
  personName,
} from './fields';

const token = linkToken('AUTH-5001');

export const passwordsContract = defineContract({
  'PUT /api/member/profile/password': {
    summary: 'Change my password and end my other sessions',
    body: z.object({ currentPassword, newPassword }),
    once: true,
    reply: messageReply,
    rateLimit: CHECKS_SECRET,
  },
  'POST /api/auth/password/forgot': {
    summary: 'Mail a one-use link for setting a new password',
    access: 'public',
    body: z.object({ userId: accountAddress, next: destination }),
    reply: messageReply,
    rateLimit: SENDS_MAIL,
  },
  'GET /api/auth/password/reset': {
    summary: 'Check a password link without using it up',
    access: 'public',
    query: z.object({ token }),
    reply: z.object({
      userId: z.string(),
      next: z.string().optional(),
      /** Nobody has verified the account, so someone else may have chosen its name. */
      needsName: z.boolean().optional(),
    }),
    rateLimit: CHECKS_SECRET,
  },
  'POST /api/auth/password/reset': {
    summary: 'Set a new password by a mailed link and end every session',
    access: 'public',
    body: z.object({ token, newPassword, name: personName.optional() }),
    once: true,
    reply: messageReply,
    rateLimit: CHECKS_SECRET,
  },
});
