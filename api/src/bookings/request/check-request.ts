import type { BookingForm, WantedStay } from '@workation/shared/contracts/bookings';
import type { ErrorCode } from '@workation/shared/errors';
import { type Day, type StayProblem, stayProblem } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { type RefundRule, freezeRefundRule } from '@workation/shared/rules/refund';
import { Refusal } from '../../platform';
import type { Offer } from '../pricing/offer';
import { type PricedStay, assertLongEnough, priceStay } from '../pricing/price-stay';
import { type PricedLine, type StayDates, roomAmounts } from '../pricing/priced-line';

const STAY_ERRORS: Record<StayProblem, ErrorCode> = {
  past: 'BOOKING-0003',
  'not-after-check-in': 'BOOKING-0004',
  'too-long': 'BOOKING-0005',
  'too-far': 'BOOKING-0006',
};

const TICKED: readonly unknown[] = ['on', 'true', true];

export interface BookingRequest {
  memberId: number;
  packageId: number;
  form: BookingForm;
  /** The caller's Idempotency-Key. */
  key?: string;
}

export function assertBookableStay(stay: StayDates, today: Day): void {
  const problem = stayProblem(stay.startDate, stay.endDate, today);
  if (problem) throw new Refusal(STAY_ERRORS[problem]);
}

/** Prices a new stay, or refuses it for the first rule that it breaks. */
export function checkStay(stay: WantedStay, offer: Offer, today: Day): PricedStay {
  assertBookableStay(stay, today);
  const priced = priceStay(stay, offer);
  assertLongEnough(stay, priced.lines, offer);
  return priced;
}

export function refundRuleFor(stay: StayDates, lines: PricedLine[], offer: Offer): RefundRule {
  const rule = freezeRefundRule(offer.refundPolicy, stay.startDate, stay.endDate);
  return { ...rule, roomAmounts: roomAmounts(lines, stay) };
}

export function checkRequest(form: BookingForm, offer: Offer, today: Day): PricedStay {
  if (offer.status !== 'PUBLISHED' || offer.isHostSuspended) throw new Refusal('BOOKING-0002');
  assertBookableStay(form, today);
  if (offer.regType === 'GOVERNMENT' && !TICKED.includes(form.proxy)) {
    throw new Refusal('BOOKING-0008');
  }
  if (form.optionId.length !== form.optionQuantity.length) throw new Refusal('BOOKING-0010');
  const options = form.optionId.map((id, at) => ({ id, quantity: form.optionQuantity[at] ?? 0 }));
  const priced = checkStay({ ...form, options }, offer, today);
  if (form.expectedTotal !== undefined && form.expectedTotal !== priced.total) {
    const message = `가격이 변경되어 총 금액이 ${formatWon(priced.total)}입니다. 확인 후 다시 요청해 주세요.`;
    throw new Refusal('BOOKING-0016', message, { total: priced.total });
  }
  return priced;
}
