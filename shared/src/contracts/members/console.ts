import { z } from 'zod';
import { MAX_REASON_LENGTH } from '../../rules/booking-limits';
import { ROLE_LABELS, type Role } from '../../rules/roles';
import { defineContract } from '../define';
import {
  day,
  idParams,
  instant,
  messageReply,
  optionalText,
  pageOf,
  pageQuery,
  requiredText,
  seenVersion,
} from '../fields';

const role = z.enum(Object.keys(ROLE_LABELS) as Role[], '역할을 목록에서 선택해 주세요.');
const searchText = optionalText('검색어', 100).optional();
const paging = pageQuery(20, 100);

const suspension = z.object({ reason: z.string(), since: instant, version: z.number().int() });

export type Suspension = z.infer<typeof suspension>;

const listedMember = z.object({
  id: z.number().int(),
  name: z.string(),
  email: z.string().nullable(),
  phoneNum: z.string().nullable(),
  company: z.string().nullable(),
  role: z.string(),
  provider: z.string(),
  awaitsVerification: z.boolean(),
  isMe: z.boolean(),
  suspension: suspension.nullable().optional(),
  version: z.number().int().optional(),
  createdAt: instant,
});

const auditEntry = z.object({
  id: z.number().int(),
  /** Null for the command line and release tokens. */
  actorName: z.string().nullable(),
  actorEmail: z.string().nullable(),
  action: z.string(),
  target: z.string(),
  /** The member or package that `target` is, or the member whose booking or inquiry it is. */
  targetName: z.string().optional(),
  targetEmail: z.string().optional(),
  detail: z.string(),
  createdAt: instant,
});

export type AuditEntry = z.infer<typeof auditEntry>;

export const membersConsoleContract = defineContract({
  'GET /api/console/members': {
    summary: 'Find members by name, e-mail, phone or company',
    access: ['OPERATOR'],
    query: z.object({
      q: searchText,
      role: role.optional(),
      suspended: z.literal('true', 'suspended 값은 true만 쓸 수 있습니다.').optional(),
      ...paging,
    }),
    reply: pageOf(listedMember),
  },
  'PUT /api/console/members/{id}/role': {
    summary: "Change a member's role",
    access: ['OPERATOR'],
    params: idParams,
    body: z.object({ role, version: seenVersion }),
    reply: listedMember,
  },
  'POST /api/console/members/{id}/suspension': {
    summary: 'Suspend a member, who is shown the reason; their paid stays and refunds still work',
    access: ['OPERATOR'],
    params: idParams,
    once: true,
    body: z.object({
      reason: requiredText('정지 사유', MAX_REASON_LENGTH, '정지 사유를 입력해 주세요.'),
    }),
    reply: messageReply,
  },
  'DELETE /api/console/members/{id}/suspension': {
    summary: "Lift a member's suspension",
    access: ['OPERATOR'],
    params: idParams,
    query: z.object({ version: seenVersion }),
    once: true,
    reply: messageReply,
  },
  'GET /api/console/audit': {
    summary: 'Staff actions, newest first',
    access: ['OPERATOR'],
    query: z.object({ q: searchText, from: day.optional(), to: day.optional(), ...paging }),
    reply: pageOf(auditEntry),
  },
});
