import type { WantedStay } from '@workation/shared/contracts/bookings';
import { type Day, daysBetween, formatDay } from '@workation/shared/rules/dates';
import { type PartyOption, partyLimit, placedPeople } from '@workation/shared/rules/party';
import { type Price, withSurcharge } from '@workation/shared/rules/price';
import { minNightsFrom, nightPrice } from '../../catalog';
import { Refusal } from '../../platform';
import type { Offer, OfferedOption } from './offer';
import {
  type Part,
  type PricedLine,
  type StayDates,
  amountOf,
  slotsOf,
  unitsIn,
} from './priced-line';

export interface PricedStay extends Price {
  lines: PricedLine[];
  /** How many of the party have a bed or an office pass. */
  placed: number;
}

/** For a change: the lines that are paid for, and the day before which nights are over. */
export interface Paid {
  lines: readonly PricedLine[];
  today: Day;
}

const offered = (offer: Offer, id: number): OfferedOption | undefined =>
  offer.options.find(({ optionId }) => optionId === id);

/** The first `quantity` units that were sold. */
function firstUnits(parts: readonly Part[], quantity: number): Part[] {
  return parts
    .map((part, index) => ({
      ...part,
      quantity: Math.min(part.quantity, quantity - unitsIn(parts.slice(0, index))),
    }))
    .filter((part) => part.quantity > 0);
}

function withUnits(parts: Part[], added: Part): Part[] {
  const same = parts.find(({ price }) => price === added.price);
  if (!same) return [...parts, added];
  return parts.map((part) =>
    part === same ? { ...part, quantity: part.quantity + added.quantity } : part,
  );
}

/** What is kept keeps its paid price, and what is added takes today's. No past night is added. */
function priceLine(
  { id: optionId, quantity }: WantedStay['options'][number],
  stay: StayDates,
  offer: Offer,
  paid?: Paid,
): PricedLine {
  const option = offered(offer, optionId);
  const old = paid?.lines.find((line) => line.optionId === optionId);
  const named = old ?? option;
  if (!named) throw new Refusal('BOOKING-0012');

  const parts = slotsOf(named, stay).flatMap((night) => {
    const kept = firstUnits(old?.parts.filter((part) => part.night === night) ?? [], quantity);
    const added = quantity - unitsIn(kept);
    if (added === 0 || (night && paid && night < paid.today)) return kept;
    if (!option || (paid && offer.status !== 'PUBLISHED')) {
      throw new Refusal('BOOKING-0012', `‘${named.name}’은(는) 판매가 끝나 더 담을 수 없습니다.`);
    }
    const price = night ? nightPrice(option, night, offer.refundPolicy) : option.price;
    return withUnits(kept, { night, price, quantity: added });
  });
  const { productName, name, productCategory } = named;
  const amount = amountOf(parts);
  const price = Math.floor(amount / Math.max(unitsIn(parts), 1));
  return { optionId, productName, name, productCategory, price, quantity, amount, parts };
}

export function priceLines(
  stay: Omit<WantedStay, 'headcount'>,
  offer: Offer,
  paid?: Paid,
): Price & { lines: PricedLine[] } {
  const ids = stay.options.map(({ id }) => id);
  if (ids.length === 0) throw new Refusal('BOOKING-0009');
  if (new Set(ids).size !== ids.length) throw new Refusal('BOOKING-0011');
  const lines = stay.options.map((wanted) => priceLine(wanted, stay, offer, paid));
  const subtotal = lines.reduce((sum, { amount }) => sum + amount, 0);
  return { ...withSurcharge(subtotal, offer.regType), lines };
}

function assertPartyFits(headcount: number, options: PartyOption[]): void {
  const limit = partyLimit(options);
  if (!limit || headcount <= limit.people) return;
  if (limit.by === 'desks') {
    const message = `이 오피스의 좌석은 ${limit.people}석입니다. 인원을 ${limit.people}명 이하로 줄여 주세요.`;
    throw new Refusal('BOOKING-0024', message);
  }
  const message = `선택한 객실에는 ${limit.people}명까지 묵을 수 있습니다. 객실을 더하거나 인원을 줄여 주세요.`;
  throw new Refusal('BOOKING-0015', message);
}

export function assertLongEnough(
  { startDate, endDate }: StayDates,
  lines: readonly PricedLine[],
  offer: Offer,
): void {
  for (const { optionId, name } of lines) {
    const room = offered(offer, optionId);
    const minNights = room ? minNightsFrom(room, startDate) : 1;
    if (daysBetween(startDate, endDate) >= minNights) continue;
    const message = `${formatDay(startDate)}에 체크인하는 ‘${name}’ 객실은 ${minNights}박 이상 예약할 수 있습니다.`;
    throw new Refusal('BOOKING-0025', message, { optionId, minNights });
  }
}

/** Prices the options, and refuses a party that they have no room for. */
export function priceStay(stay: WantedStay, offer: Offer, paid?: Paid): PricedStay {
  const priced = priceLines(stay, offer, paid);
  const party = priced.lines.map(({ optionId, productCategory: type, quantity }) => {
    const { capacity, desks } = offered(offer, optionId) ?? {};
    return { type, quantity, capacity, desks };
  });
  assertPartyFits(stay.headcount, party);
  return { ...priced, placed: placedPeople(party, stay.headcount) };
}
