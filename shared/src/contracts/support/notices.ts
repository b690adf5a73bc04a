import { z } from 'zod';
import { NOTICE_MAX_LENGTH, TITLE_MAX_LENGTH } from '../../rules/support';
import { defineContract } from '../define';
import {
  idParams,
  instant,
  messageReply,
  optionalText,
  pageOf,
  pageQuery,
  requiredText,
  seenVersion,
} from '../fields';

const access = ['OPERATOR'] as const;

const noticeRow = z.object({
  id: z.number().int(),
  title: z.string(),
  pinned: z.boolean(),
  /** Null for a draft. */
  publishedAt: instant.nullable(),
});

const notice = noticeRow.extend({ content: z.string(), version: z.number().int().optional() });

export type NoticeRow = z.infer<typeof noticeRow>;
export type Notice = z.infer<typeof notice>;

const noticeDraft = z.object({
  title: requiredText('제목', TITLE_MAX_LENGTH, 'BOARD-0001'),
  content: requiredText('내용', NOTICE_MAX_LENGTH, '내용을 입력해 주세요.'),
  pinned: z.boolean().default(false),
  published: z.boolean().default(true),
});

export type NoticeDraft = z.output<typeof noticeDraft>;

const query = z.object({
  ...pageQuery(10, 100),
  q: optionalText('검색어', TITLE_MAX_LENGTH).optional(),
});

export const noticesContract = defineContract({
  'GET /api/notice': {
    summary: 'Published notices, pinned ones first',
    access: 'public',
    query,
    reply: pageOf(noticeRow),
  },
  'GET /api/notice/{id}': {
    summary: 'A published notice',
    access: 'public',
    params: idParams,
    reply: notice,
  },
  'GET /api/console/notices': {
    summary: 'Every notice, drafts included',
    access,
    query,
    reply: pageOf(noticeRow),
  },
  'GET /api/console/notices/{id}': {
    summary: 'A notice or draft',
    access,
    params: idParams,
    reply: notice,
  },
  'POST /api/console/notices': {
    summary: 'Write a notice',
    access,
    body: noticeDraft,
    once: true,
    reply: notice,
  },
  'PUT /api/console/notices/{id}': {
    summary: 'Edit, publish or unpublish a notice',
    access,
    params: idParams,
    body: noticeDraft.extend({ version: seenVersion }),
    once: true,
    reply: notice,
  },
  'DELETE /api/console/notices/{id}': {
    summary: 'Delete a notice',
    access,
    params: idParams,
    query: z.object({ version: seenVersion }),
    once: true,
    reply: messageReply,
  },
});
