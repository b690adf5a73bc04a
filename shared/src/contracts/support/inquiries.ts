import { z } from 'zod';
import { ATTACHMENT_LIMITS } from '../../rules/attachments';
import { INQUIRY_MAX_LENGTH, TITLE_MAX_LENGTH } from '../../rules/support';
import { defineContract } from '../define';
import {
  id,
  idParams,
  instant,
  messageReply,
  pageOf,
  pageQuery,
  requiredText,
  seenVersion,
  wholeNumber,
} from '../fields';

const SORT_FIELDS = [
  'id',
  'categoryId',
  'categoryName',
  'questionTitle',
  'createdAt',
  'answerStatus',
] as const;
const BAD_SORT = `정렬은 ${SORT_FIELDS.join(', ')} 중 하나와 asc 또는 desc로 지정해 주세요.`;

const sort = z
  .string(BAD_SORT)
  .default('id,desc')
  .transform((text) => {
    const [field, direction = 'asc'] = text.split(',');
    return { field, direction: direction.toLowerCase() };
  })
  .pipe(
    z.object({
      field: z.enum(SORT_FIELDS, BAD_SORT),
      direction: z.enum(['asc', 'desc'], BAD_SORT),
    }),
  );

export const category = z.object({ id: z.number().int(), categoryName: z.string() });

const attachment = z.object({
  id: z.number().int(),
  fileUrl: z.string(),
  orgName: z.string(),
  size: z.number().int(),
});

const subject = z.object({
  packageId: z.number().int(),
  packageName: z.string(),
  bookingId: z.number().int().nullable(),
});

/** With either, an inquiry goes to the host as well as to the operators. */
const wantedSubject = z.object({ packageId: id.optional(), bookingId: id.optional() });

export type InquirySubject = z.infer<typeof subject>;
export type WantedSubject = z.output<typeof wantedSubject>;

export const inquiry = z.object({
  id: z.number().int(),
  categoryId: z.number().int(),
  categoryName: z.string(),
  questionTitle: z.string(),
  questionContent: z.string(),
  createdAt: instant,
  answerStatus: z.string(),
  delYn: z.string(),
  filesUrl: z.array(attachment),
  opening: z.string().nullable(),
  answerContent: z.string().nullable(),
  closing: z.string().nullable(),
  answeredAt: instant.nullable(),
  /** 호스트 or 운영자. */
  answeredBy: z.string().nullable().optional(),
  subject: subject.nullable().optional(),
  /** The `version` of an edit. Only the category, title and content change it. */
  textVersion: z.number().int().optional(),
});

export type Inquiry = z.infer<typeof inquiry>;
export type Attachment = z.infer<typeof attachment>;
export type InquirySort = z.output<typeof sort>;

const question = z.object({
  categoryId: wholeNumber(1, 1_000_000, 'QNA-0001'),
  questionTitle: requiredText('제목', TITLE_MAX_LENGTH, 'QNA-0002'),
  questionContent: requiredText('내용', INQUIRY_MAX_LENGTH, 'QNA-0003'),
});

export type Question = z.output<typeof question>;

const fileParams = z.object({ fileId: id });
const rateLimit = { max: 120, windowSeconds: 600 };

export const inquiriesContract = defineContract({
  'GET /api/category': {
    summary: 'The kinds of inquiry',
    access: 'public',
    reply: z.array(category),
  },
  'GET /api/qna': {
    summary: 'My inquiries',
    query: z.object({ ...pageQuery(10, 9999), sort }),
    reply: pageOf(inquiry),
  },
  'GET /api/qna/subject': {
    summary: 'The package or booking that an inquiry would be about',
    query: wantedSubject,
    reply: z.object({ subject: subject.nullable() }),
  },
  'GET /api/qna/{id}': { summary: 'One of my inquiries', params: idParams, reply: inquiry },
  'POST /api/qna': {
    summary: 'File an inquiry',
    once: true,
    form: question.extend(wantedSubject.shape),
    files: ATTACHMENT_LIMITS,
    reply: inquiry,
    rateLimit,
  },
  'PUT /api/qna/{id}': {
    summary: 'Edit an unanswered inquiry; files are added to those it has',
    params: idParams,
    form: question.extend({ version: seenVersion }),
    files: ATTACHMENT_LIMITS,
    once: true,
    reply: inquiry,
    rateLimit,
  },
  'DELETE /api/qna/{id}': {
    summary: 'Delete an unanswered inquiry; its title stays in the list',
    params: idParams,
    once: true,
    reply: messageReply,
  },
  'GET /api/qna/file/{fileId}': {
    summary: 'Download an attachment, as its owner, the host who was asked, or an operator',
    params: fileParams,
    reply: 'raw',
  },
  'GET /api/qna/file/{fileId}/info': {
    summary: 'Whether an attachment can be downloaded',
    params: fileParams,
    reply: attachment,
  },
  'DELETE /api/qna/file/{fileId}': {
    summary: 'Remove an attachment from an unanswered inquiry',
    params: fileParams,
    once: true,
    reply: messageReply,
  },
});
