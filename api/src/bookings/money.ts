import { sql } from 'kysely';
import type { Booking } from './tables';

/** All that was paid for a booking, less all that was or will be returned. The ledger follows it. */
export function moneyKept(booking: Booking): number {
  const { paidAt, totalPrice, changeFees, goodwill, refundAmount } = booking;
  return paidAt ? totalPrice + changeFees - goodwill - (refundAmount ?? 0) : 0;
}

/** The same, for a row of `bookings`. */
export const MONEY_KEPT = sql<number>`(case when bookings.paid_at is null then 0
  else total_price + change_fees - goodwill - coalesce(refund_amount, 0) end)`;

/** It was paid, and has not been cancelled. */
export function isStanding({ status }: Booking): boolean {
  return status === '결제완료' || status === '이용완료';
}

/** The same, for a row of `bookings`. */
export const IS_STANDING = sql<boolean>`bookings.status in ('결제완료', '이용완료')`;

export interface Offset {
  /** What is still to go back. */
  refund: number;
  /** What is left of the money that went back earlier. */
  outside: number;
  goodwill: number;
  operatorBorne: number;
}

/**
 * A refund is smaller by what the provider returned by itself, and then by goodwill refunds. The
 * host's goodwill is used up before the operator's.
 */
export function offsetRefund(booking: Booking, entitled: number): Offset {
  const outside = booking.refundAmount ?? 0;
  const afterOutside = Math.max(0, entitled - outside);
  const goodwill = Math.max(0, booking.goodwill - afterOutside);
  return {
    refund: Math.max(0, afterOutside - booking.goodwill),
    outside: Math.max(0, outside - entitled),
    goodwill,
    operatorBorne: Math.min(booking.operatorBorne, goodwill),
  };
}

/** The `refundAmount` of a cancellation whose rule gives `entitled`. */
export function cancellationRefund(booking: Booking, entitled: number): number {
  return (booking.refundAmount ?? 0) + offsetRefund(booking, entitled).refund;
}
