import { z } from 'zod';
import { day, instant, won } from '../fields';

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
  createdAt: instant,
});

export const bookingLine = z.object({
  id: z.number().int(),
  optionId: z.number().int(),
  productName: z.string(),
  name: z.string(),
  productCategory: z.string(),
  price: won,
  quantity: z.number().int(),
  amount: won,
});

export const bookingMove = z.object({
  status: z.string(),
  /** Who made the move, in Korean: 예약자, 호스트, 운영자 or 시스템. */
  by: z.string(),
  reason: z.string().nullable(),
  createdAt: instant,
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
  transfer: z
    .object({ bank: z.string(), accountNo: z.string(), holder: z.string(), depositor: z.string() })
    .nullable(),
  /** Someone has claimed a subsidy for the stay, so the guest can no longer cancel it. */
  claimFiled: z.boolean().optional(),
  /** Why a government package's booking gets no subsidy. Only `GET /api/booking/{id}` says. */
  noSubsidyReason: z.string().nullable().optional(),
});

export const refundSchedule = z.object({
  graceHours: z.number().int(),
  /** The refund now, then each later amount. A step ends just before its `until`. */
  steps: z.array(z.object({ until: instant.nullable(), refundAmount: won, deduction: won })),
});

export const refundPreview = refundSchedule.extend({
  refundAmount: won,
  paidAmount: won,
  deduction: won,
  /** Why the member cannot cancel, in Korean; null when they can. */
  obstacle: z.string().nullable(),
});

export type BookingSummary = z.infer<typeof bookingSummary>;
export type BookingLine = z.infer<typeof bookingLine>;
export type BookingMove = z.infer<typeof bookingMove>;
export type BookingDetail = z.infer<typeof bookingDetail>;
export type RefundSchedule = z.infer<typeof refundSchedule>;
export type RefundPreview = z.infer<typeof refundPreview>;
