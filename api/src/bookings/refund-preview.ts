import type { RefundPreview, RefundSchedule } from '@workation/shared/contracts/bookings';
import { mayMove } from '@workation/shared/rules/booking-status';
import { addDays, startOfDayInSeoul } from '@workation/shared/rules/dates';
import { type RefundTerms, refundAt, refundSchedule } from '@workation/shared/rules/refund';
import { type Db, type Services, Refusal, hook } from '../platform';
import { cancellationRefund } from './money';
import type { Booking } from './tables';

export function describeSchedule(terms: RefundTerms, now: Date): RefundSchedule {
  const steps = refundSchedule(terms, now).map((step) => ({
    ...step,
    until: step.until?.toISOString() ?? null,
  }));
  return { graceHours: terms.refundRule.graceHours, steps };
}

/** What stops the guest from cancelling by themselves, if anything does. */
export async function cancelObstacle(
  services: Services,
  db: Db,
  booking: Booking,
  now: Date,
): Promise<Refusal | null> {
  const { status } = booking;
  if (!mayMove(status, '취소')) {
    const message = `이미 '${status}' 상태인 예약이라 취소할 수 없습니다.`;
    return new Refusal('BOOKING-0018', message, { status });
  }
  if (status === '결제완료' && now >= startOfDayInSeoul(addDays(booking.endDate, 1))) {
    return new Refusal('BOOKING-0018', '일정이 끝난 예약은 취소할 수 없습니다.', { status });
  }
  if (booking.claimFiled) {
    const message = '지원금을 청구한 예약은 직접 취소할 수 없습니다. 1:1 문의로 알려 주세요.';
    return new Refusal('BOOKING-0021', message);
  }
  // A booking whose deposit was struck out is unpaid, and may have been used all the same.
  const used = booking.qrCode ? await hook(services, 'describeUse')(db, booking.id) : [];
  return used.length > 0 ? new Refusal('BOOKING-0021') : null;
}

/** What the rule gives for the guest's own cancellation at this instant. Unpaid, that is nothing. */
export function guestEntitlement(booking: Booking, now: Date): number {
  return booking.paidAt ? refundAt(booking, now).refundAmount : 0;
}

export async function previewRefund(services: Services, booking: Booking): Promise<RefundPreview> {
  const now = services.clock.now();
  const { goodwill } = booking;
  const obstacle = await cancelObstacle(services, services.db, booking, now);
  const paidAmount = booking.paidAt ? booking.totalPrice : 0;
  const refundAmount = cancellationRefund(booking, obstacle ? 0 : guestEntitlement(booking, now));
  const { graceHours, steps } = describeSchedule(booking, now);
  return {
    graceHours,
    steps: (obstacle ? [] : steps).map((step) => ({
      ...step,
      refundAmount: Math.max(0, step.refundAmount - goodwill),
    })),
    refundAmount,
    paidAmount,
    goodwill,
    deduction: Math.max(0, paidAmount - goodwill - refundAmount),
    obstacle: obstacle?.message ?? null,
  };
}
