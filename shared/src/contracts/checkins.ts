import { z } from 'zod';
import { MAX_OPTION_QUANTITY } from '../rules/booking-limits';
import { MAX_CODE_LENGTH, MAX_DESK_REASON_LENGTH } from '../rules/checkins';
import { deskCard, deskGuest, missingOut, pass } from './checkins/replies';
import { staffContract } from './checkins/staff';
import { defineContract } from './define';
import {
  day,
  id,
  idParams,
  optionalText,
  requiredText,
  seenVersion,
  timeOfDay as time,
  wholeNumber,
} from './fields';

const access = ['HOST'] as const;
/** Staff scan and undo. To enter a time afterwards can earn a subsidy, and stays with the host. */
const atDesk = ['HOST', 'STAFF'] as const;
const BAD_QUANTITY = `수량은 1부터 ${MAX_OPTION_QUANTITY}까지의 정수로 입력해 주세요.`;

const code = requiredText('QR 코드', MAX_CODE_LENGTH, 'QR 코드를 입력해 주세요.');
const reason = requiredText('사유', MAX_DESK_REASON_LENGTH, '사유를 입력해 주세요.');

const scan = z.object({
  code,
  /** May be left out for a person's scan into or out of the office. */
  bookingOptionId: id.nullish(),
  div: z.enum(['I', 'O', 'U'], '처리 구분은 I, O, U 중 하나여야 합니다.'),
  /** For `U`, where it defaults to 1. A check-in or check-out covers all of its line's rooms. */
  quantity: wholeNumber(1, MAX_OPTION_QUANTITY, BAD_QUANTITY).nullish(),
  /** How much the desk saw as used. If another desk has used more since, the reply is 409. */
  expectedUsed: wholeNumber(0, MAX_OPTION_QUANTITY, '사용 수량이 올바르지 않습니다.').optional(),
});

const correcting = { day, reason, version: seenVersion };

const correction = z.object({
  passId: id,
  div: z.enum(['I', 'O'], '처리 구분은 I 또는 O여야 합니다.'),
  time,
  ...correcting,
});

/** A `to` that is not after `from` is on the next day. */
const visitCorrection = z.object({ passId: id, from: time, to: time, ...correcting });

const missedRecord = scan
  .pick({ div: true, quantity: true })
  .extend({ bookingOptionId: id, time, ...correcting });

export type Scan = z.output<typeof scan>;
export type Correction = z.output<typeof correction>;
export type VisitCorrection = z.output<typeof visitCorrection>;
export type MissedRecord = z.output<typeof missedRecord>;

export const checkinsContract = defineContract({
  ...staffContract,
  'GET /api/qr': {
    summary: 'The pass behind a code; reading it records nothing',
    access: 'public',
    query: z.object({ code }),
    reply: pass,
  },
  'POST /api/console/checkins': {
    summary: 'Record a check-in, a check-out, a use, or an office scan',
    access: atDesk,
    once: true,
    body: scan,
    reply: deskCard,
  },
  'POST /api/console/checkins/{id}/undo': {
    summary: 'Undo a record, with a reason',
    access: atDesk,
    params: idParams,
    once: true,
    body: z.object({ reason }),
    reply: deskCard,
  },
  'POST /api/console/office-scans': {
    summary: 'Supply an office scan that was missed, with a reason',
    access,
    once: true,
    body: correction,
    reply: deskCard,
  },
  'POST /api/console/office-visits': {
    summary: 'State a whole office visit, in place of the scans during it, with a reason',
    access,
    once: true,
    body: visitCorrection,
    reply: deskCard,
  },
  'POST /api/console/desk/bookings/{id}/records': {
    summary: 'Supply a check-in, check-out or use that was missed, with its time and a reason',
    access,
    params: idParams,
    once: true,
    body: missedRecord,
    reply: deskCard,
  },
  'POST /api/console/office-scans/{id}/undo': {
    summary: 'Undo an office scan, with a reason',
    access: atDesk,
    params: idParams,
    once: true,
    body: z.object({ reason }),
    reply: deskCard,
  },
  'GET /api/console/desk/pass': {
    summary: "The desk's view of a scanned code",
    access: atDesk,
    query: z.object({ code }),
    reply: deskCard,
  },
  'GET /api/console/desk/bookings': {
    summary: "Bookings by number, name, phone or e-mail; with no search, today's guests",
    access: atDesk,
    query: z.object({ q: optionalText('검색어', 100).default('') }),
    reply: z.object({ content: z.array(deskGuest), last: z.boolean() }),
  },
  'GET /api/console/desk/bookings/{id}': {
    summary: "The desk's view of a booking",
    access: atDesk,
    params: idParams,
    reply: deskCard,
  },
  'GET /api/console/desk/missing-outs': {
    summary: 'Recent office days that ended with no scan out',
    access,
    reply: z.array(missingOut),
  },
});
