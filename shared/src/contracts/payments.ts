import { z } from 'zod';
import { accountNumber } from './bank-fields';
import { amount } from './bookings/member';
import { reasonBody, staffBooking } from './bookings/staff';
import { defineContract } from './define';
import {
  idParams,
  instant,
  messageReply,
  pageOf,
  pageQuery,
  requiredText,
  seenVersion,
  won,
} from './fields';

const payment = z.object({
  id: z.number().int(),
  /** CARD or TRANSFER. */
  method: z.string(),
  /** CONFIRMING while the card's outcome is unknown, then DONE or FAILED. */
  status: z.string(),
  amount: won,
  /** Whether this money paid for the booking, or for a change to it. */
  applied: z.boolean(),
  /** The change that it paid for. */
  changeId: z.number().int().nullable().optional(),
  failure: z.string().nullable(),
  receiptUrl: z.string().nullable(),
  updatedAt: instant,
});

const refund = z.object({
  id: z.number().int(),
  method: z.string(),
  /** PENDING or DONE. */
  status: z.string(),
  /** CANCELLATION, CHANGE, GOODWILL, WRONG_AMOUNT, NOT_DUE, or OUTSIDE: in the provider's console. */
  cause: z.string(),
  amount: won,
  createdAt: instant,
  completedAt: instant.nullable(),
  /** In a ledger, where a finished transfer went, with most of the number hidden. */
  paidTo: z.string().nullable().optional(),
});

const ledger = z.object({
  cardAvailable: z.boolean(),
  /** The shop has Toss's test keys, so a card is not really charged. */
  isCardTest: z.boolean().optional(),
  payments: z.array(payment),
  refunds: z.array(refund),
  /** Where a transfer refund goes, with most of the number hidden. */
  refundAccount: z.string().nullable(),
});

const bankAccount = z.object({
  bank: requiredText('은행', 30, '은행을 입력해 주세요.'),
  accountNo: accountNumber,
  holder: requiredText('예금주', 50, '예금주를 입력해 주세요.'),
});

const queuedRefund = refund.extend({
  bookingId: z.number().int(),
  packageName: z.string(),
  guestName: z.string(),
  /** The member of staff who recorded the deposit being returned. */
  recordedBy: z.string().nullable(),
  /** That deposit's id, while a host's word is all there is for it. Check it before sending. */
  uncheckedDeposit: z.number().int().nullable().optional(),
  note: z.string().nullable(),
  /** Where to send a transfer, or where a finished one was sent. */
  account: bankAccount.nullable(),
  /** Changes with `account`. */
  version: z.number().int().optional(),
});

const uncheckedDeposit = z.object({
  id: z.number().int(),
  bookingId: z.number().int(),
  packageName: z.string(),
  guestName: z.string(),
  /** The name that the guest was asked to send it under. */
  depositor: z.string(),
  amount: won,
  recordedBy: z.string().nullable(),
  recordedAt: instant,
});

const cardOrder = z.object({
  sdkUrl: z.string(),
  clientKey: z.string(),
  orderId: z.string(),
  orderName: z.string(),
  amount: won,
});

export type Payment = z.infer<typeof payment>;
export type Refund = z.infer<typeof refund>;
export type Ledger = z.infer<typeof ledger>;
export type BankAccount = z.infer<typeof bankAccount>;
export type QueuedRefund = z.infer<typeof queuedRefund>;
export type UncheckedDeposit = z.infer<typeof uncheckedDeposit>;
export type CardOrder = z.infer<typeof cardOrder>;

const orderId = z.string().regex(/^[\w-]{6,64}$/, '주문번호가 올바르지 않습니다.');

export const paymentsContract = defineContract({
  'GET /api/booking/{id}/payments': {
    summary: 'The money taken and returned for my booking',
    params: idParams,
    reply: ledger,
  },
  'POST /api/booking/{id}/card/order': {
    summary: 'Record a card attempt, and get what the payment window needs',
    params: idParams,
    once: true,
    reply: cardOrder,
    rateLimit: { max: 300, windowSeconds: 600 },
  },
  'POST /api/booking/{id}/card/confirm': {
    summary: 'Charge the card that the payment window authorised; safe to repeat',
    params: idParams,
    body: z.object({
      paymentKey: z.string().regex(/^[!-~]{1,200}$/, '결제 키가 올바르지 않습니다.'),
      orderId,
      amount,
    }),
    reply: payment,
  },
  'PUT /api/booking/{id}/refund-account': {
    summary: 'Say where a transfer refund should go',
    params: idParams,
    body: bankAccount,
    reply: ledger,
  },
  'POST /api/payments/toss/webhook': {
    summary: 'A hint from Toss Payments to look a payment up again',
    access: 'public',
    body: z.object({ data: z.object({ orderId }).optional().catch(undefined) }),
    reply: messageReply,
  },
  'GET /api/console/bookings/{id}/payments': {
    summary: 'The money taken and returned for a booking',
    access: ['HOST'],
    params: idParams,
    reply: ledger,
  },
  'POST /api/console/bookings/{id}/deposit': {
    summary: 'Record a bank transfer received; a wrong amount is flagged and queued for return',
    access: ['HOST'],
    params: idParams,
    once: true,
    body: z.object({
      amount: amount.refine((value) => value > 0, '입금액은 1원 이상이어야 합니다.'),
      /** Confirms money that arrived for a booking which is no longer waiting for any. */
      notDue: z.boolean().optional(),
    }),
    reply: staffBooking,
  },
  'POST /api/console/bookings/{id}/deposit/strike': {
    summary: 'Strike out the deposit that paid for a booking, which then waits for payment again',
    access: ['OPERATOR'],
    once: true,
    params: idParams,
    body: reasonBody('사유').extend({ version: seenVersion }),
    reply: staffBooking,
  },
  'POST /api/console/bookings/{id}/refund': {
    summary: 'Return part of the payments as goodwill. Only an operator may have the site bear it',
    access: ['HOST'],
    once: true,
    params: idParams,
    body: reasonBody('환불 사유').extend({
      amount: amount.refine((value) => value > 0, '환불 금액은 1원 이상이어야 합니다.'),
      borneBy: z.enum(['HOST', 'OPERATOR'], '환불을 누가 부담하는지 골라 주세요.'),
      version: seenVersion,
    }),
    reply: staffBooking,
  },
  'GET /api/console/deposits': {
    summary: 'Deposits that a host recorded and no operator has checked, oldest first',
    access: ['OPERATOR'],
    query: z.object(pageQuery(20, 100)),
    reply: pageOf(uncheckedDeposit),
  },
  'POST /api/console/deposits/{id}/check': {
    summary: "Confirm that a deposit which a host recorded is on the site's bank statement",
    access: ['OPERATOR'],
    once: true,
    params: idParams,
    reply: messageReply,
  },
  'GET /api/console/refunds': {
    summary: 'Refunds owed, oldest first, or refunds made, newest first',
    access: ['OPERATOR'],
    query: z.object({
      status: z.enum(['PENDING', 'DONE'], '환불 상태가 올바르지 않습니다.').default('PENDING'),
      ...pageQuery(20, 100),
    }),
    reply: pageOf(queuedRefund),
  },
  'POST /api/console/refunds/{id}/complete': {
    summary: 'Record that a transfer refund has been sent',
    access: ['OPERATOR'],
    once: true,
    params: idParams,
    body: z.object({ version: seenVersion }),
    reply: messageReply,
  },
  'POST /api/console/refunds/{id}/void': {
    summary: 'Strike out a flagged deposit that was recorded by mistake, and its refund',
    access: ['OPERATOR'],
    params: idParams,
    once: true,
    body: reasonBody('사유'),
    reply: messageReply,
  },
});
