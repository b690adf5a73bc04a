import { z } from 'zod';
import { MAX_COMPANY_LENGTH } from '../rules/account';
import { personName } from './auth/fields';
import { businessNumber, profilePhoneNumber } from './contact-fields';
import { defineContract } from './define';
import { instant, messageReply, requiredText } from './fields';
import { membersConsoleContract } from './members/console';
import { phoneContract } from './members/phone';

const profile = z.object({
  name: z.string(),
  userId: z.string(),
  /** Digits only, like `businessNo`. */
  phoneNum: z.string().nullable(),
  provider: z.string(),
  company: z.string().nullable(),
  businessNo: z.string().nullable(),
});

export type Profile = z.infer<typeof profile>;

const notificationTopic = z.enum(
  ['booking', 'answer', 'subsidy', 'review'],
  '알림 종류가 올바르지 않습니다.',
);

export type NotificationTopic = z.infer<typeof notificationTopic>;
/** @deprecated A notice is a public announcement: use `NotificationTopic`. */
export type NoticeTopic = NotificationTopic;

const notificationChoices = z.array(
  z.object({
    topic: z.string(),
    label: z.string(),
    mail: z.boolean(),
    browser: z.boolean(),
    /** Left out where the site sends no phone message on this topic. */
    phone: z.boolean().optional(),
  }),
);

const notification = z.object({
  id: z.number().int(),
  title: z.string(),
  body: z.string(),
  path: z.string(),
  createdAt: instant,
});

export const membersContract = defineContract({
  'GET /api/member/profile': { summary: 'My profile', reply: profile },
  'PUT /api/member/profile/name': {
    summary: 'Change my name',
    body: z.object({ newName: personName }),
    reply: profile,
  },
  'PUT /api/member/profile/phone': {
    summary: 'Set my phone number',
    body: z.object({ newPhoneNum: profilePhoneNumber }),
    reply: profile,
  },
  'PUT /api/member/profile/business': {
    summary: 'Set my business number',
    body: z.object({ newBusinessNo: businessNumber }),
    reply: profile,
  },
  'PUT /api/member/profile/company': {
    summary: 'Set my company',
    body: z.object({
      newCompany: requiredText('회사명', MAX_COMPANY_LENGTH, '회사명을 입력해 주세요.'),
    }),
    reply: profile,
  },
  'DELETE /api/member/profile/{field}': {
    summary: 'Clear an optional field of my profile',
    params: z.object({ field: z.enum(['phone', 'business', 'company'], 'COMMON-0004') }),
    reply: profile,
  },
  'GET /api/member/withdrawal': {
    summary: 'The open matters that would block my withdrawal',
    reply: z.object({ blockers: z.array(z.string()) }),
  },
  'DELETE /api/member/profile/withdraw': { summary: 'Close my account', reply: messageReply },
  'GET /api/member/data': {
    summary: 'Download everything held about me, as JSON',
    reply: 'raw',
    rateLimit: { max: 30, windowSeconds: 60 },
  },
  'GET /api/member/notifications': {
    summary: 'My latest notifications for the browser to show, newest first',
    reply: z.array(notification),
  },
  'GET /api/member/notification-choices': {
    summary: 'The channels that I get each topic by',
    reply: notificationChoices,
  },
  'PUT /api/member/notification-choices/{topic}': {
    summary: "Switch a topic's channels; one left out stays as it is",
    params: z.object({ topic: notificationTopic }),
    body: z.object({
      mail: z.boolean().optional(),
      browser: z.boolean().optional(),
      phone: z.boolean().optional(),
    }),
    reply: notificationChoices,
  },
  ...phoneContract,
  ...membersConsoleContract,
});
