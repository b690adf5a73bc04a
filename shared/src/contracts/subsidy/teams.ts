import { z } from 'zod';
import { ROSTER_COLUMNS, ROSTER_LIMITS, type RosterColumn } from '../../rules/subsidy/rule';
import { defineContract } from '../define';
import {
  MAX_INTEGER,
  consent,
  idParams,
  messageReply,
  optionalText,
  repeated,
  wholeNumber,
  won,
} from '../fields';
import { employerRegion } from './fields';
import { rule } from './programmes';

/** Checked on the server as a roster's row is, so that typed and uploaded people follow one rule. */
const personInput = z.object({
  name: optionalText('이름', 200),
  email: optionalText('이메일', 400).default(''),
  phone: optionalText('연락처', 200).default(''),
  department: optionalText('부서', 200).default(''),
  companion: z.boolean().default(false),
});

const person = z.object({
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  department: z.string(),
  companion: z.boolean(),
});

/** The account that accepted an invitation. Anyone who has the link can. */
export const acceptedBy = z
  .object({
    name: z.string(),
    email: z.string().nullable(),
    /** Its address is not the one that was invited. */
    isOther: z.boolean(),
  })
  .nullable()
  .optional();

/** What the booker may know about someone: progress, but no documents, account or pass. */
const teamMember = person.extend({
  id: z.number(),
  mine: z.boolean(),
  status: z.string(),
  daysMet: z.number(),
  daysRequired: z.number(),
  amount: won.nullable(),
  acceptedBy,
});

export const stay = z.object({
  bookingId: z.number(),
  bookingStatus: z.string(),
  packageName: z.string(),
  startDate: z.string(),
  endDate: z.string(),
  programmeName: z.string(),
  agency: z.string(),
  rule,
  /** The last day on which a claim is taken. */
  deadline: z.string(),
});

export const bookedLine = z.object({
  productName: z.string(),
  name: z.string(),
  price: won,
  quantity: z.number(),
  nights: z.number().nullable(),
  amount: won,
  priceNote: z.string().optional(),
});

const team = z.object({
  stay,
  status: z.string(),
  reasons: z.array(z.string()),
  headcount: z.number(),
  seats: z.number(),
  editable: z.boolean(),
  /** Support for the booked costs, as the roster, the office hours and the decisions now stand. */
  expected: won,
  /** What claims add to that, for flights and leisure that were paid outside the booking. */
  expectedForReceipts: won.optional(),
  /** What `expected` would be with every seat taken and every office day worked. */
  expectedIfFull: won.optional(),
  /** Office hours are asked for, but no office option was booked. */
  lacksOffice: z.boolean().optional(),
  lines: z.array(bookedLine),
  surcharge: won,
  totalPrice: won,
  booker: z.object({
    name: z.string(),
    company: z.string().nullable(),
    businessNo: z.string().nullable(),
  }),
  people: z.array(teamMember),
});

const rosterRow = person.extend({
  row: z.number(),
  /** A row with any is not to be added. */
  problems: z.array(z.string()),
  /** Until the row is named in `participants` or `companions`. */
  isKindInDoubt: z.boolean().optional(),
  isHidden: z.boolean().optional(),
});

/** How a file was read. A refusal that a choice can settle has this in `details.layout`. */
const rosterLayout = z.object({
  sheets: z.array(z.string()),
  sheet: z.number().nullable(),
  columns: z.array(z.object({ heading: z.string(), example: z.string(), holds: z.string() })),
});

const rosterPreview = z.object({
  rows: z.array(rosterRow),
  /** Names of those who are on the team already, and so not among `rows`. */
  alreadyListed: z.array(z.string()).optional(),
  layout: rosterLayout.optional(),
  notices: z.array(z.string()).optional(),
});

const rosterColumn = z.enum(
  Object.keys(ROSTER_COLUMNS) as RosterColumn[],
  '열의 내용을 목록에서 골라 주세요.',
);
const rowNumbers = repeated(
  wholeNumber(1, MAX_INTEGER, '행 번호가 올바르지 않습니다.'),
  ROSTER_LIMITS.maxRows,
);

/** The booker's corrections to an earlier preview of the same file. */
const rosterChoices = z.object({
  sheet: wholeNumber(0, MAX_INTEGER, '시트를 목록에서 골라 주세요.').optional(),
  /** What each column holds, from the left. */
  columns: repeated(rosterColumn, ROSTER_LIMITS.maxColumns),
  participants: rowNumbers,
  companions: rowNumbers,
});

const token = z.string({ error: 'SUBSIDY-0020' }).max(100, 'SUBSIDY-0020');

export type Person = z.infer<typeof person>;
export type AcceptedBy = NonNullable<z.infer<typeof acceptedBy>>;
export type Stay = z.infer<typeof stay>;
export type BookedLine = z.infer<typeof bookedLine>;
export type Team = z.infer<typeof team>;
export type TeamMember = z.infer<typeof teamMember>;
export type RosterRow = z.infer<typeof rosterRow>;
export type RosterLayout = z.infer<typeof rosterLayout>;
export type RosterPreview = z.infer<typeof rosterPreview>;
export type RosterChoices = z.output<typeof rosterChoices>;

const INVITATION_LIMIT = { max: 120, windowSeconds: 3600 };

export const teamsContract = defineContract({
  'GET /api/subsidy/mine': {
    summary: 'The subsidised stays that the member booked or joined',
    reply: z.array(
      z.object({
        stay,
        booked: z.boolean(),
        participantId: z.number().nullable(),
        status: z.string(),
      }),
    ),
  },
  'GET /api/subsidy/bookings/{id}': {
    summary: "A booking's subsidy and people, for its booker; null when it has no programme",
    params: idParams,
    reply: z.object({ team: team.nullable() }),
  },
  'POST /api/subsidy/bookings/{id}/roster': {
    summary: 'Preview a CSV or xlsx roster, naming each bad row; stores nothing',
    params: idParams,
    files: { maxCount: 1, maxBytes: ROSTER_LIMITS.maxBytes },
    form: rosterChoices,
    rateLimit: { max: 300, windowSeconds: 600 },
    reply: rosterPreview,
  },
  'POST /api/subsidy/bookings/{id}/people': {
    summary: 'Add people, and invite the participants among them',
    once: true,
    params: idParams,
    body: z.object({
      people: z
        .array(personInput)
        .min(1, '추가할 사람을 입력해 주세요.')
        .max(ROSTER_LIMITS.maxRows, 'SUBSIDY-0012'),
    }),
    rateLimit: INVITATION_LIMIT,
    reply: messageReply,
  },
  'GET /api/subsidy/bookings/{id}/export': {
    summary: "The team's attendance and spend, as CSV",
    params: idParams,
    reply: 'raw',
  },
  'PUT /api/subsidy/people/{id}': {
    summary: 'Swap someone for another person before arrival',
    once: true,
    params: idParams,
    body: personInput,
    rateLimit: INVITATION_LIMIT,
    reply: messageReply,
  },
  'DELETE /api/subsidy/people/{id}': {
    summary: 'Take someone off the team before arrival',
    once: true,
    params: idParams,
    reply: messageReply,
  },
  'POST /api/subsidy/people/{id}/invitation': {
    summary: 'Send an invitation again',
    once: true,
    params: idParams,
    rateLimit: INVITATION_LIMIT,
    reply: messageReply,
  },
  'GET /api/subsidy/invitation': {
    summary: 'What an invitation is for',
    access: 'public',
    query: z.object({ token }),
    reply: z.object({
      stay,
      name: z.string(),
      bookerName: z.string(),
      /** The caller's address is not the one that was invited. */
      isOtherAccount: z.boolean().optional(),
      /** Set when the caller has already accepted it. */
      participantId: z.number().nullable(),
    }),
  },
  'POST /api/subsidy/invitation': {
    summary: "Accept an invitation, with one's own consent",
    notWhileSuspended: true,
    body: z.object({ token, employerRegion, consent: consent('SUBSIDY-0022') }),
    reply: z.object({ participantId: z.number() }),
  },
});
