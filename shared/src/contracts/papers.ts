import { z } from 'zod';
import { businessNumber, emailAddress, phoneNumber } from './contact-fields';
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
const taxed = { amount: won, supply: won, vat: won };

/** 거래명세서. Fees for a change or a cancellation pay for no supply, and carry no VAT. */
const tradeStatement = z.object({
  bookingId: whole,
  packageName: z.string(),
  startDate: day,
  endDate: day,
  headcount: whole,
  paidOn: day,
  issuedOn: day,
  supplier: z.object({
    name: z.string(),
    representative: z.string(),
    businessNo: z.string(),
    address: z.string(),
    phone: z.string(),
  }),
  rows: z.array(z.object({ name: z.string(), note: z.string(), ...taxed })),
  ...taxed,
});

const taxRequest = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.literal('TAX_INVOICE'),
      businessNo: businessNumber,
      company: requiredText('상호', 60, '상호를 입력해 주세요.'),
      representative: requiredText('대표자', 40, '대표자 이름을 입력해 주세요.'),
      email: emailAddress('세금계산서를 받을 이메일을 입력해 주세요.'),
    }),
    z.object({ kind: z.literal('EXPENSE_RECEIPT'), businessNo: businessNumber }),
    z.object({ kind: z.literal('DEDUCTION_RECEIPT'), phone: phoneNumber }),
  ],
  '증빙 종류를 골라 주세요.',
);

const taxDocument = z.object({
  kind: z.string(),
  /** Whom it is made out to, as labels and values. Empty once the member has withdrawn. */
  recipient: z.array(z.object({ label: z.string(), value: z.string() })),
  requestedAt: instant,
  issuedAt: instant.nullable(),
  issuedAmount: won.nullable(),
  approvalNo: z.string().nullable(),
});

const ownTaxDocument = z.object({
  /** What a document may cover: the stay's price, as far as it was paid by transfer. */
  amount: won,
  /** Why none can be asked for, in Korean; null when one can. */
  obstacle: z.string().nullable(),
  document: taxDocument.nullable(),
});

const queuedTaxDocument = taxDocument.extend({
  /** The booking's. */
  id: whole,
  packageName: z.string(),
  guestName: z.string(),
  /** What it should cover now. One issued for another amount has to be corrected. */
  ...taxed,
  version: whole,
});

export type TradeStatement = z.infer<typeof tradeStatement>;
export type TaxRequest = z.output<typeof taxRequest>;
export type TaxDocument = z.infer<typeof taxDocument>;
export type OwnTaxDocument = z.infer<typeof ownTaxDocument>;
export type QueuedTaxDocument = z.infer<typeof queuedTaxDocument>;

export const papersContract = defineContract({
  'GET /api/booking/{id}/trade-statement': {
    summary: 'The 거래명세서 of my paid booking, with supply price and VAT',
    params: idParams,
    reply: tradeStatement,
  },
  'GET /api/booking/{id}/tax-document': {
    summary: 'The 세금계산서 or 현금영수증 that I asked for, and whether I may ask',
    params: idParams,
    reply: ownTaxDocument,
  },
  'PUT /api/booking/{id}/tax-document': {
    summary: 'Ask for one, or correct the request before it is issued',
    once: true,
    params: idParams,
    body: taxRequest,
    reply: ownTaxDocument,
  },
  'DELETE /api/booking/{id}/tax-document': {
    summary: 'Withdraw the request before it is issued',
    once: true,
    params: idParams,
    reply: ownTaxDocument,
  },
  'GET /api/console/tax-documents': {
    summary: 'Documents to issue or correct, oldest first, or those issued, newest first',
    access: ['HOST'],
    query: z.object({
      view: z.enum(['open', 'issued'], '보기 종류가 올바르지 않습니다.').default('open'),
      ...pageQuery(20, 100),
    }),
    reply: pageOf(queuedTaxDocument),
  },
  'POST /api/console/bookings/{id}/tax-document/issue': {
    summary: 'Record that the document was issued, or corrected, elsewhere. The site files nothing',
    access: ['HOST'],
    once: true,
    params: idParams,
    body: z.object({ approvalNo: optionalText('승인번호', 40).optional(), version: seenVersion }),
    reply: messageReply,
  },
});
