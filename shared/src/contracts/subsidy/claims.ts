import { z } from 'zod';
import { ATTACHMENT_LIMITS } from '../../rules/attachments';
import { accountNumber, paidAtOnce, transferFileQuery } from '../bank-fields';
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
  won,
} from '../fields';
import { employerRegion, sum } from './fields';
import { costs, programmeCode } from './programmes';
import { acceptedBy, bookedLine, stay } from './teams';

const attendanceDay = z.object({
  day: z.string(),
  required: z.boolean(),
  minutes: z.number(),
  met: z.boolean(),
  missingOut: z.boolean(),
  corrected: z.boolean(),
});

const document = z.object({ id: z.number(), kind: z.string(), name: z.string(), size: z.number() });

/** What the rule gives for an open claim now. Scans may change after it was filed. */
const entitled = won.nullable().optional();

const claim = z.object({
  id: z.number(),
  status: z.string(),
  /** Rises with each change, so that an officer decides on what they saw. */
  version: z.number(),
  /** Spent outside the booking, as the receipts show. */
  receipts: z.object({ flight: won, leisure: won }),
  requested: won,
  approved: won.nullable(),
  entitled,
  /** The member sees only the last digits of the number. */
  account: z.object({ bank: z.string(), number: z.string(), holder: z.string() }).nullable(),
  history: z.array(z.object({ status: z.string(), note: z.string(), at: instant })),
});

/** What is known about one participant's stay, for them and for the officer. */
const evidence = z.object({
  id: z.number(),
  name: z.string(),
  employerRegion: z.string().nullable(),
  stay,
  /** This person's share of the booking. */
  share: costs,
  /** The nights that earn support, after missed office days. */
  paidNights: z.number(),
  lostNights: z.number(),
  attendance: z.array(attendanceDay),
  documents: z.array(document),
  claim: claim.nullable(),
});

const participation = evidence.extend({
  status: z.string(),
  booked: z.boolean(),
  /** Null until the booking is paid. */
  passCode: z.string().nullable(),
  mayEdit: z.boolean(),
  mayClaim: z.boolean(),
});

const claimRow = z.object({
  id: z.number(),
  name: z.string(),
  programmeName: z.string(),
  startDate: z.string(),
  endDate: z.string(),
  status: z.string(),
  requested: won,
  approved: won.nullable(),
  entitled,
  acceptedBy,
  filedAt: instant,
  overlapping: z.boolean(),
  version: z.number().optional(),
  /** Its bank, as typed, has no code that a transfer file could give. */
  isBankUnknown: z.boolean().optional(),
});

const review = evidence.extend({
  claim,
  email: z.string(),
  acceptedBy,
  consentedAt: instant.nullable(),
  participants: z.number(),
  lines: z.array(bookedLine),
  totalPrice: won,
  paidAt: instant.nullable(),
  overlaps: z.array(
    z.object({
      /** Null when the other claim is another agency's. */
      id: z.number().nullable(),
      programmeName: z.string(),
      startDate: z.string(),
      endDate: z.string(),
      status: z.string(),
    }),
  ),
});

export type SubsidyDocument = z.infer<typeof document>;
export type OfficeDay = z.infer<typeof attendanceDay>;
export type Claim = z.infer<typeof claim>;
export type Evidence = z.infer<typeof evidence>;
export type Participation = z.infer<typeof participation>;
export type ClaimRow = z.infer<typeof claimRow>;
export type Review = z.infer<typeof review>;

export const claimsContract = defineContract({
  'GET /api/subsidy/participations/{id}': {
    summary: "One's own pass, attendance, documents and prefilled claim",
    params: idParams,
    reply: participation,
  },
  'POST /api/subsidy/participations/{id}/documents': {
    summary: 'Add documents or receipts of one kind',
    once: true,
    params: idParams,
    form: z.object({ kind: requiredText('서류 종류', 40) }),
    files: ATTACHMENT_LIMITS,
    reply: messageReply,
  },
  'GET /api/subsidy/documents/{id}': {
    summary: "Download a document, as its owner or, once claimed, as the agency's officer",
    params: idParams,
    reply: 'raw',
  },
  'DELETE /api/subsidy/documents/{id}': {
    summary: "Remove one's own document",
    once: true,
    params: idParams,
    reply: messageReply,
  },
  'POST /api/subsidy/participations/{id}/claim': {
    summary: 'File a claim, or file it again after the officer asked for more',
    once: true,
    params: idParams,
    body: z.object({
      employerRegion,
      flight: sum('항공료').default(0),
      leisure: sum('여가 비용').default(0),
      /** The amount that the form showed. The claim is refused if it has changed. */
      expectedAmount: sum('청구 금액').optional(),
      /** May be left out when filing again, to keep the account. */
      account: z
        .object({
          bank: requiredText('은행', 30),
          number: accountNumber,
          holder: requiredText('예금주', 50),
        })
        .optional(),
    }),
    reply: messageReply,
  },
  'GET /api/console/subsidy/claims': {
    summary: "The agency's claims, oldest first",
    access: ['OFFICER'],
    query: z.object({
      ...pageQuery(20, 100),
      status: optionalText('상태', 20).optional(),
      programme: programmeCode.optional(),
    }),
    reply: pageOf(claimRow),
  },
  'GET /api/console/subsidy/claims/{id}': {
    summary: 'A claim with its evidence, and overlapping claims by the same person',
    access: ['OFFICER'],
    params: idParams,
    reply: review,
  },
  'POST /api/console/subsidy/claims/{id}/decision': {
    summary: 'Approve, reduce, ask for more, reject or mark paid',
    once: true,
    access: ['OFFICER'],
    params: idParams,
    body: z.object({
      decision: z.enum(['approve', 'ask', 'reject', 'pay'], {
        error: '처리 방법을 선택해 주세요.',
      }),
      /** With `approve`, an amount below the requested one reduces the claim. */
      amount: sum('승인 금액', 1).optional(),
      /** The claim's `entitled` as the officer saw it. The decision is refused if it has changed. */
      expectedEntitled: sum('기준에 따른 금액').optional(),
      note: optionalText('사유', 500).default(''),
      version: seenVersion,
    }),
    reply: messageReply,
  },
  'GET /api/console/subsidy/payments': {
    summary: 'Approved, unpaid claims that are within the rule, with their accounts, as CSV',
    access: ['OFFICER'],
    query: z.object({ programme: programmeCode.optional() }),
    reply: 'raw',
  },
  'GET /api/console/subsidy/payments/transfer-file': {
    summary: "These approved claims as a bank's bulk-transfer workbook",
    access: ['OFFICER'],
    query: transferFileQuery,
    reply: 'raw',
  },
  'POST /api/console/subsidy/payments': {
    summary: 'Mark these approved claims paid',
    access: ['OFFICER'],
    once: true,
    body: paidAtOnce,
    reply: messageReply,
  },
});
