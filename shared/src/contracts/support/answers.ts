import { z } from 'zod';
import {
  CATEGORY_MAX_LENGTH,
  GREETING_MAX_LENGTH,
  INQUIRY_MAX_LENGTH,
  TITLE_MAX_LENGTH,
} from '../../rules/support';
import { defineContract } from '../define';
import {
  id,
  idParams,
  optionalText,
  pageOf,
  pageQuery,
  requiredText,
  seenVersion,
} from '../fields';
import { category, inquiry } from './inquiries';

const access = ['OPERATOR'] as const;

const staffInquiry = inquiry.extend({
  memberName: z.string(),
  /** For operators only. */
  memberEmail: z.string().nullable(),
  version: z.number().int(),
});

export type StaffInquiry = z.infer<typeof staffInquiry>;

const staffCategories = z.array(
  category.extend({ active: z.boolean(), version: z.number().int().optional() }),
);
const categoryName = requiredText('유형 이름', CATEGORY_MAX_LENGTH);

export const answersContract = defineContract({
  'GET /api/console/inquiries': {
    summary:
      'The queue of inquiries; a host has those asked of them. Waiting ones come oldest first',
    access: ['HOST'],
    query: z.object({
      ...pageQuery(20, 100),
      answerStatus: z.enum(['Y', 'N'], '답변 상태는 Y 또는 N으로 지정해 주세요.').optional(),
      categoryId: id.optional(),
      q: optionalText('검색어', TITLE_MAX_LENGTH).optional(),
    }),
    reply: pageOf(staffInquiry),
  },
  'GET /api/console/inquiries/{id}': {
    summary: 'An inquiry with its author',
    access: ['HOST'],
    params: idParams,
    reply: staffInquiry,
  },
  'PUT /api/console/inquiries/{id}/answer': {
    summary: 'Answer an inquiry, or reword the answer; a stale `version` is 409',
    access: ['HOST'],
    params: idParams,
    body: z.object({
      opening: optionalText('첫인사', GREETING_MAX_LENGTH).default(''),
      answerContent: requiredText('답변', INQUIRY_MAX_LENGTH, '답변 내용을 입력해 주세요.'),
      closing: optionalText('끝인사', GREETING_MAX_LENGTH).default(''),
      version: seenVersion,
    }),
    once: true,
    reply: staffInquiry,
  },
  'GET /api/console/categories': {
    summary: 'Every kind of inquiry, hidden ones included',
    access: ['HOST'],
    reply: staffCategories,
  },
  'POST /api/console/categories': {
    summary: 'Add a kind of inquiry',
    access,
    body: z.object({ categoryName }),
    once: true,
    reply: staffCategories,
  },
  'PUT /api/console/categories/{id}': {
    summary: 'Rename, hide or restore a kind of inquiry',
    access,
    params: idParams,
    body: z.object({ categoryName, active: z.boolean().default(true), version: seenVersion }),
    once: true,
    reply: staffCategories,
  },
});
