import { z } from 'zod';
import { BANKS } from '../rules/banks';
import { STATEMENT_STATUSES } from '../rules/settlement';
import { accountNumber, paidAtOnce, transferFileQuery } from './bank-fields';
import { reasonBody } from './bookings/staff';
import { defineContract } from './define';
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
  won,
} from './fields';

const whole = z.number().int();
const MAX_PERCENT = 50;
const PERCENT_MESSAGE = `수수료율은 0~${MAX_PERCENT} 사이로, 소수 둘째 자리까지 입력해 주세요.`;

const percent = z
  .number(PERCENT_MESSAGE)
  .min(0, PERCENT_MESSAGE)
  .max(MAX_PERCENT, PERCENT_MESSAGE)
  .multipleOf(0.01, PERCENT_MESSAGE);

const statementLine = z.object({
  bookingId: whole,
  packageName: z.string(),
  startDate: day,
  endDate: day,
  percent: z.number(),
  /** The booking was settled before, and these are its new figures less the old. */
  isCorrection: z.boolean(),
  base: won,
  commission: won,
  vat: won,
  payable: won,
});

const statement = z.object({
  id: whole,
  hostId: whole,
  hostName: z.string(),
  /** The Monday that it belongs to. */
  week: day,
  /** 지급대기, 보류, 지급완료 or 이월. */
  status: z.string(),
  /** The negative sum of the host's statement before this one, or 0. */
  carried: won,
  payable: won,
  lines: z.array(statementLine),
  holdReason: z.string().nullable(),
  /** Where it was paid or will be, with most of the number hidden. */
  account: z.string().nullable(),
  /** When it was last put in a transfer file. */
  exportedAt: instant.nullable(),
  /** The account in that file, where the host has registered another since. */
  exportedTo: z.string().nullable(),
  paidAt: instant.nullable(),
  version: whole,
});

const comingLine = statementLine.extend({
  /** STAY until it has ended, DEPOSIT until an operator has checked one, else null. */
  waitsFor: z.string().nullable(),
});

const coming = pageOf(comingLine).extend({
  nextWeek: day,
  /** What the next statement would hold, `carried` included. */
  nextPayable: won,
  laterPayable: won,
  carried: won,
  /** The commission on the caller's new bookings. */
  percent: z.number(),
});

const payoutAccount = z.object({
  account: z
    .object({ bankCode: z.string(), holder: z.string(), masked: z.string(), savedAt: instant })
    .nullable(),
  version: whole,
});

const payoutAccountInput = z.object({
  bankCode: z.enum(
    BANKS.map(({ code }) => code),
    '은행을 목록에서 골라 주세요.',
  ),
  accountNo: accountNumber,
  holder: requiredText('예금주', 50, '예금주를 입력해 주세요.'),
});

const hostCommission = z.object({
  id: whole,
  name: z.string(),
  email: z.string().nullable(),
  /** Null follows the default. */
  percent: z.number().nullable(),
  version: whole,
});

const reconciliation = z.object({
  moneyIn: won,
  refundsSent: won,
  refundsOwed: won,
  paidToHosts: won,
  owedToHosts: won,
  ours: won,
  notYetSettled: won,
  beforeSettlement: won,
  /** `moneyIn` less all the others. */
  difference: won,
  /** The first bookings whose ledger holds another sum than they say. */
  mismatches: z.array(z.object({ bookingId: whole, difference: won })),
});

export type StatementLine = z.infer<typeof statementLine>;
export type Statement = z.infer<typeof statement>;
export type ComingLine = z.infer<typeof comingLine>;
export type Coming = z.infer<typeof coming>;
export type PayoutAccount = z.infer<typeof payoutAccount>;
export type PayoutAccountInput = z.output<typeof payoutAccountInput>;
export type HostCommission = z.infer<typeof hostCommission>;
export type Reconciliation = z.infer<typeof reconciliation>;

const host = { access: ['HOST'] } as const;
const operator = { access: ['OPERATOR'] } as const;
const operatorWrite = { ...operator, once: true, reply: messageReply } as const;

export const settlementContract = defineContract({
  'GET /api/console/settlements': {
    ...host,
    summary: "My statements, or every host's for an operator, newest first",
    query: z.object({
      ...pageQuery(20, 100),
      status: z.enum(STATEMENT_STATUSES, '정산 상태가 올바르지 않습니다.').optional(),
      /** Part of the host's name. */
      q: optionalText('검색어', 100).optional(),
      /** Only an operator's own, as a host. */
      mine: z.literal('true', 'mine 값은 true여야 합니다.').optional(),
    }),
    reply: pageOf(statement),
  },
  'GET /api/console/settlements/coming': {
    ...host,
    summary: 'My paid bookings that are not settled yet, soonest first',
    query: z.object(pageQuery(20, 100)),
    reply: coming,
  },
  'GET /api/console/settlements/{id}': {
    ...host,
    summary: 'One statement with its lines',
    params: idParams,
    reply: statement,
  },
  'POST /api/console/settlements/{id}/hold': {
    ...operatorWrite,
    summary: 'Hold a statement back from payment, and tell its host why',
    params: idParams,
    body: reasonBody('보류 사유'),
  },
  'POST /api/console/settlements/{id}/release': {
    ...operatorWrite,
    summary: 'Let a held statement be paid',
    params: idParams,
    body: z.object({ version: seenVersion }),
  },
  'GET /api/console/settlements/transfer-file': {
    ...operator,
    summary: "These statements as a bank's bulk-transfer workbook. The site sends no money",
    query: transferFileQuery,
    reply: 'raw',
  },
  'POST /api/console/settlements/pay': {
    ...operatorWrite,
    summary: 'Mark these statements paid',
    body: paidAtOnce,
  },
  'GET /api/console/payout-account': {
    ...host,
    summary: 'Where my statements are paid',
    reply: payoutAccount,
  },
  'PUT /api/console/payout-account': {
    ...host,
    summary: 'Register or replace that account. Each change is mailed to me',
    once: true,
    body: payoutAccountInput.extend({ version: seenVersion }),
    reply: payoutAccount,
  },
  'GET /api/console/commissions': {
    ...operator,
    summary: "The default commission, and each host's own",
    query: z.object({ ...pageQuery(20, 100), q: optionalText('검색어', 100).optional() }),
    reply: pageOf(hostCommission).extend({ defaultPercent: z.number(), version: whole }),
  },
  'PUT /api/console/commissions': {
    ...operatorWrite,
    summary: 'Set the default commission on new bookings',
    body: z.object({ percent, version: seenVersion }),
  },
  'PUT /api/console/commissions/{id}': {
    ...operatorWrite,
    summary: "Set one host's commission on new bookings; null returns them to the default",
    params: idParams,
    body: z.object({ percent: percent.nullable(), version: seenVersion }),
  },
  'GET /api/console/reconciliation': {
    ...operator,
    summary: 'Where every won that came in is now',
    reply: reconciliation,
  },
});
