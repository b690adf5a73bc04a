import { z } from 'zod';
import { arrival } from '../catalog/packages';
import { day, instant, won } from '../fields';

const openChange = z.object({
  id: z.number().int(),
  /** 승인대기 or 결제대기 while open; then 완료, 반려, 철회 or 만료. */
  status: z.string(),
  /** The new total, plus the fee, less the old total. Negative for a refund. */
  due: won,
  deadline: instant.nullable(),
});

const transfer = z.object({
  bank: z.string(),
  accountNo: z.string(),
  holder: z.string(),
  depositor: z.string(),
});

export const bookingSummary = z.object({
  id: z.number().int(),
  packageRespDto: z.object({ id: z.number().int(), name: z.string(), regType: z.string() }),
  startDate: day,
  endDate: day,
  headcount: z.number().int(),
  totalPrice: won,
  status: z.string(),
  /** When an unanswered or unpaid booking expires. */
  deadline: instant.nullable(),
  /** Null until paid. */
  qrCode: z.string().nullable(),
  /** A Korean sentence, while money that did not pay for the booking needs attention. */
  paymentFlag: z.string().nullable(),
  /** A card charge is being confirmed, so nothing more should be paid. */
  cardConfirming: z.boolean().optional(),
  /** A refund is to go by transfer, and the guest has given no account. */
  needsRefundAccount: z.boolean().optional(),
  /** The change that is open, if one is. */
  change: openChange.nullable().optional(),
  createdAt: instant,
});

export const bookingLine = z.object({
  id: z.number().int(),
  optionId: z.number().int(),
  productName: z.string(),
  name: z.string(),
  productCategory: z.string(),
  /** Of one unit for one night; the average, rounded down, where they differ. */
  price: won,
  quantity: z.number().int(),
  amount: won,
  /** How `amount` comes about, in Korean: `100,000원 × 1개 × 2박 + 130,000원 × 1개 × 1박`. */
  priceNote: z.string().optional(),
  /** A room's price on each night. A night comes twice where a room was added at another price. */
  nights: z.array(z.object({ night: day, price: won })).optional(),
});

/** A line that is not stored yet. Its `id` is the option's. */
export const quotedLine = bookingLine.required({ priceNote: true });

/** What a change would do, priced at its request. */
export const changePreview = z.object({
  startDate: day,
  endDate: day,
  headcount: z.number().int(),
  lines: z.array(quotedLine),
  subtotal: won,
  surcharge: won,
  total: won,
  oldTotal: won,
  fee: won,
  due: won,
  /** What goes back for a negative `due`, after what was already returned. */
  refund: won,
  /** Each thing that differs, in Korean: `인원 12명 → 10명`. */
  differences: z.array(z.string()),
  /** Null for a booking with no programme. `reasons` say why it is less than it might be. */
  subsidy: z.object({ before: won, after: won, reasons: z.array(z.string()) }).nullable(),
});

export const bookingChange = changePreview.extend({
  ...openChange.shape,
  bookingId: z.number().int(),
  /** Where to send `due`, while the change is 결제대기 and no card is being confirmed. */
  transfer: transfer.nullable(),
});

export const bookingMove = z.object({
  status: z.string(),
  /** Who made the move, in Korean: 예약자, 호스트, 운영자 or 시스템. */
  by: z.string(),
  /** What happened where the status stayed or does not say: 변경 완료, 부분 환불, 노쇼. */
  event: z.string().nullable().optional(),
  reason: z.string().nullable(),
  createdAt: instant,
});

const contact = z.object({
  phone: z.string().nullable(),
  /** `HH:MM` */
  arrivalTime: z.string().nullable(),
  note: z.string(),
  version: z.number().int(),
});

export const bookingDetail = bookingSummary.extend({
  subtotal: won,
  surcharge: won,
  lines: z.array(bookingLine),
  /** Oldest first. */
  history: z.array(bookingMove),
  paidAt: instant.nullable(),
  /** What the cancellation returns; null unless the booking was cancelled. */
  refundAmount: won.nullable(),
  /** Where to send the money, while the booking is 결제대기 and no card is being confirmed. */
  transfer: transfer.nullable(),
  change: bookingChange.nullable().optional(),
  /** The fees of its changes, paid on top of `totalPrice`. */
  changeFees: won.optional(),
  /** Goodwill refunds, which later refunds are smaller by. */
  goodwill: won.optional(),
  /** All that was paid, less all that was or will be returned. */
  netPaid: won.optional(),
  /** Someone has claimed a subsidy for the stay, so the guest can no longer cancel it. */
  claimFiled: z.boolean().optional(),
  /** Why a government package's booking gets no subsidy. Only `GET /api/booking/{id}` says. */
  noSubsidyReason: z.string().nullable().optional(),
  /** Only `GET /api/booking/{id}` says. */
  arrival: arrival.nullable().optional(),
  contact: contact.optional(),
  /** It needed no approval. */
  isInstant: z.boolean().optional(),
  /** While an instant booking has only its short hold: the deadline that choosing a transfer gives. */
  transferDeadline: instant.nullable().optional(),
});

export const refundSchedule = z.object({
  graceHours: z.number().int(),
  /** The refund now, then each later amount. A step ends just before its `until`. */
  steps: z.array(z.object({ until: instant.nullable(), refundAmount: won, deduction: won })),
});

export const refundPreview = refundSchedule.extend({
  refundAmount: won,
  paidAmount: won,
  /** Goodwill refunds, by which `refundAmount` and each step are smaller. */
  goodwill: won.optional(),
  deduction: won,
  /** Why the member cannot cancel, in Korean; null when they can. */
  obstacle: z.string().nullable(),
});

export type BookingSummary = z.infer<typeof bookingSummary>;
export type BookingLine = z.infer<typeof bookingLine>;
export type QuotedLine = z.infer<typeof quotedLine>;
export type ChangePreview = z.infer<typeof changePreview>;
export type BookingChange = z.infer<typeof bookingChange>;
export type Contact = z.infer<typeof contact>;
export type BookingMove = z.infer<typeof bookingMove>;
export type BookingDetail = z.infer<typeof bookingDetail>;
export type RefundSchedule = z.infer<typeof refundSchedule>;
export type RefundPreview = z.infer<typeof refundPreview>;
