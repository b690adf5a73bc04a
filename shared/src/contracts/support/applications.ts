import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../../rules/account';
import {
  APPLICATION_STATUSES,
  INQUIRY_MAX_LENGTH,
  MAX_TEAM_SIZE,
  MEMO_MAX_LENGTH,
  SHORT_TEXT_MAX_LENGTH,
  TEAM_SIZE_PROBLEM,
} from '../../rules/support';
import { emailAddress, phoneNumber } from '../contact-fields';
import { defineContract } from '../define';
import {
  consent,
  idParams,
  instant,
  messageReply,
  optionalText,
  pageOf,
  pageQuery,
  requiredText,
  seenVersion,
  wholeNumber,
} from '../fields';

const access = ['OPERATOR'] as const;
const rateLimit = { max: 10, windowSeconds: 600 };

const applicationForm = z.object({
  company: requiredText('상호', SHORT_TEXT_MAX_LENGTH),
  contactName: requiredText('담당자 이름', MAX_NAME_LENGTH),
  email: emailAddress(),
  phone: phoneNumber,
  region: optionalText('지역', SHORT_TEXT_MAX_LENGTH).default(''),
  teamSize: wholeNumber(1, MAX_TEAM_SIZE, TEAM_SIZE_PROBLEM).optional(),
  message: requiredText('문의 내용', INQUIRY_MAX_LENGTH),
  privacy: consent('APPLY-0001'),
});

export type ApplicationForm = z.output<typeof applicationForm>;

const application = z.object({
  id: z.number().int(),
  kind: z.string(),
  company: z.string(),
  contactName: z.string(),
  email: z.string(),
  phone: z.string(),
  region: z.string(),
  teamSize: z.number().int().nullable(),
  message: z.string(),
  status: z.string(),
  memo: z.string(),
  createdAt: instant,
  version: z.number().int().optional(),
});

export type Application = z.infer<typeof application>;

const status = z.enum(APPLICATION_STATUSES, '처리 상태가 올바르지 않습니다.');

export const applicationsContract = defineContract({
  'POST /api/partner': {
    summary: 'Apply to sell on this site',
    access: 'public',
    body: applicationForm,
    once: true,
    reply: messageReply,
    rateLimit,
  },
  'POST /api/business': {
    summary: 'Ask about a workation for a company',
    access: 'public',
    body: applicationForm,
    once: true,
    reply: messageReply,
    rateLimit,
  },
  'GET /api/console/applications': {
    summary: 'Partner and business applications, newest first',
    access,
    query: z.object({
      ...pageQuery(10, 100),
      kind: z.enum(['PARTNER', 'BUSINESS'], '문의 종류가 올바르지 않습니다.').optional(),
      status: status.optional(),
    }),
    reply: pageOf(application),
  },
  'PUT /api/console/applications/{id}': {
    summary: "Set an application's status, and its memo if one is given",
    access,
    params: idParams,
    body: z.object({
      status,
      memo: optionalText('메모', MEMO_MAX_LENGTH).optional(),
      version: seenVersion,
    }),
    once: true,
    reply: application,
  },
});
