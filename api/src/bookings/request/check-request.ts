import type { BookingForm } from '@workation/shared/contracts/bookings';
import type { ErrorCode } from '@workation/shared/errors';
import {
  type Day,
  type StayProblem,
  daysBetween,
  stayProblem,
} from '@workation/shared/rules/dates';
import { partyLimit, placedPeople } from '@workation/shared/rules/party';
import { type Price, formatWon, lineAmount, priceBooking } from '@workation/shared/rules/price';
import { Refusal } from '../../platform';
import type { BookingOption } from '../tables';
import type { Offer, OfferedOption } from './offer';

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

export interface Quote extends Price {
  lines: Omit<BookingOption, 'id' | 'bookingId'>[];
  /** How many of the party have a bed or an office pass. */
  placed: number;
}

type Choice = OfferedOption & { quantity: number; type: string };

export function assertBookableStay(stay: { startDate: Day; endDate: Day }, today: Day): void {
  const problem = stayProblem(stay.startDate, stay.endDate, today);
  if (problem) throw new Refusal(STAY_ERRORS[problem]);
}

function readChoices({ optionId: ids, optionQuantity }: BookingForm, offer: Offer): Choice[] {
  if (ids.length !== optionQuantity.length) throw new Refusal('BOOKING-0010');
  if (ids.length === 0) throw new Refusal('BOOKING-0009');
  if (new Set(ids).size !== ids.length) throw new Refusal('BOOKING-0011');
  return optionQuantity.map((quantity, index) => {
    const option = offer.options.find(({ optionId }) => optionId === ids[index]);
    if (!option) throw new Refusal('BOOKING-0012');
    return { ...option, quantity, type: option.productCategory };
  });
}

function assertPartyFits(headcount: number, choices: Choice[]): void {
  const limit = partyLimit(choices);
  if (!limit || headcount <= limit.people) return;
  if (limit.by === 'desks') {
    const message = `이 오피스의 좌석은 ${limit.people}석입니다. 인원을 ${limit.people}명 이하로 줄여 주세요.`;
    throw new Refusal('BOOKING-0024', message);
  }
  const message = `선택한 객실에는 ${limit.people}명까지 묵을 수 있습니다. 객실을 더하거나 인원을 줄여 주세요.`;
  throw new Refusal('BOOKING-0015', message);
}

/** Prices a request, or refuses it for the first rule that it breaks. */
export function checkRequest(form: BookingForm, offer: Offer, today: Day): Quote {
  assertBookableStay(form, today);
  if (offer.regType === 'GOVERNMENT' && !TICKED.includes(form.proxy)) {
    throw new Refusal('BOOKING-0008');
  }
  const choices = readChoices(form, offer);
  assertPartyFits(form.headcount, choices);

  const nights = daysBetween(form.startDate, form.endDate);
  const price = priceBooking(choices, nights, offer.regType);
  if (form.expectedTotal !== undefined && form.expectedTotal !== price.total) {
    const message = `가격이 변경되어 총 금액이 ${formatWon(price.total)}입니다. 확인 후 다시 요청해 주세요.`;
    throw new Refusal('BOOKING-0016', message, { total: price.total });
  }
  const lines = choices.map((choice) => ({
    optionId: choice.optionId,
    productName: choice.productName,
    name: choice.name,
    productCategory: choice.productCategory,
    price: choice.price,
    quantity: choice.quantity,
    amount: lineAmount(choice, nights),
  }));
  return { ...price, lines, placed: placedPeople(choices, form.headcount) };
}
