import { z } from 'zod';
import {
  CHECKS_SECRET,
  SENDS_MAIL,
  currentPassword,
  destination,
  linkToken,
  newPassword,
  personName,
} from './auth/fields';
import { invitationsContract } from './auth/invitations';
import { passwordsContract } from './auth/passwords';
import { socialContract } from './auth/social';
import { accountAddress, emailAddress } from './contact-fields';
import { defineContract } from './define';
import { instant, messageReply } from './fields';

export const user = z.object({
  /** Tells apart accounts that share a `userId`. */
  memberId: z.number().int().optional(),
  name: z.string(),
  /** The e-mail address; empty for a social account that shares none. */
  userId: z.string(),
  userRole: z.string(),
  profileImageUrl: z.string().nullable(),
  /** Given while the account is suspended. */
  suspensionReason: z.string().optional(),
  /** The token is still good, but the browser's cookie is now another member's. */
  isReplaced: z.boolean().optional(),
});

export type User = z.infer<typeof user>;

export const joinBody = z.object({
  userId: emailAddress(),
  userPwd: newPassword,
  name: personName,
  next: destination,
});

const session = z.object({
  id: z.string(),
  device: z.string(),
  current: z.boolean(),
  createdAt: instant,
  lastSeenAt: instant,
});

export const authContract = defineContract({
  'POST /api/auth/join': {
    summary: 'Sign up, and be sent a verification mail',
    access: 'public',
    body: joinBody,
    once: true,
    reply: messageReply,
    rateLimit: SENDS_MAIL,
  },
  'POST /api/auth/resend': {
    summary: 'Send the verification mail again, at most once a minute',
    access: 'public',
    query: z.object({ userId: emailAddress('MEMBER-0001'), next: destination }),
    once: true,
    reply: messageReply,
    rateLimit: SENDS_MAIL,
  },
  'GET /api/auth/verify': {
    summary: 'Verify an e-mail address by its mailed token',
    access: 'public',
    query: z.object({ token: linkToken('AUTH-4002') }),
    reply: messageReply.extend({ next: z.string().optional() }),
    rateLimit: CHECKS_SECRET,
  },
  'POST /api/auth/login': {
    summary: 'Log in by e-mail and password, ending the session that the cookie held',
    access: 'public',
    body: z.object({ userId: accountAddress, userPwd: currentPassword }),
    reply: z.object({ accessToken: z.string() }),
    rateLimit: CHECKS_SECRET,
  },
  'GET /api/auth/userInfo': { summary: 'The logged-in user', reply: user },
  'POST /api/auth/logout': { summary: 'End this session', access: 'public', reply: messageReply },
  'GET /api/auth/sessions': { summary: 'My active sessions', reply: z.array(session) },
  'DELETE /api/auth/sessions': { summary: 'End all my other sessions', reply: messageReply },
  'DELETE /api/auth/sessions/{id}': {
    summary: 'End one of my sessions',
    params: z.object({ id: z.uuid('COMMON-0004') }),
    once: true,
    reply: messageReply,
  },
  ...passwordsContract,
  ...socialContract,
  ...invitationsContract,
});
