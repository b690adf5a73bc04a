import type { BookingLine, QuotedLine } from '@workation/shared/contracts/bookings';
import { type Day, nightsOf } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import type { RoomNight } from '../../catalog';

/** Units of a line that were sold at one price: rooms for one night, or extras, which have none. */
export interface Part {
  night: Day | null;
  price: number;
  quantity: number;
}

export interface PricedLine {
  optionId: number;
  productName: string;
  name: string;
  productCategory: string;
  price: number;
  quantity: number;
  amount: number;
  /** By night, and within a night in the order of their sale. */
  parts: Part[];
}

export interface StayDates {
  startDate: Day;
  endDate: Day;
}

export const isRoom = ({ productCategory }: { productCategory: string }): boolean =>
  productCategory === 'ACCOMMODATION';

export const unitsIn = (parts: readonly { quantity: number }[]): number =>
  parts.reduce((sum, { quantity }) => sum + quantity, 0);

export const amountOf = (parts: readonly Part[]): number =>
  parts.reduce((sum, { price, quantity }) => sum + price * quantity, 0);

/** What a line is sold by: each night for a room, and once for anything else. */
export function slotsOf(line: { productCategory: string }, stay: StayDates): (Day | null)[] {
  return isRoom(line) ? nightsOf(stay.startDate, stay.endDate) : [null];
}

/** A stored line with its parts, which for one price throughout need not have been stored. */
export function withParts<Line extends Omit<PricedLine, 'parts'> & { parts: Part[] | null }>(
  line: Line,
  stay: StayDates,
): Line & PricedLine {
  const { price, quantity } = line;
  const parts = line.parts ?? slotsOf(line, stay).map((night) => ({ night, price, quantity }));
  return { ...line, parts };
}

export function roomNightsOf(lines: readonly PricedLine[]): (RoomNight & Part)[] {
  return lines.flatMap(({ optionId, parts }) =>
    parts.flatMap(({ night, ...part }) => (night ? [{ ...part, night, optionId }] : [])),
  );
}

/** What all the rooms cost on each night of the stay. */
export function roomAmounts(lines: readonly PricedLine[], stay: StayDates): number[] {
  const rooms = roomNightsOf(lines);
  return nightsOf(stay.startDate, stay.endDate).map((night) =>
    amountOf(rooms.filter((room) => room.night === night)),
  );
}

function priceNote(line: PricedLine): string {
  const nights = new Map<string, number>();
  for (const { price, quantity } of line.parts) {
    const units = `${formatWon(price)} × ${quantity}개`;
    nights.set(units, (nights.get(units) ?? 0) + 1);
  }
  return [...nights]
    .map(([units, count]) => (isRoom(line) ? `${units} × ${count}박` : units))
    .join(' + ');
}

/** As replies give it. `id` is the stored line's, or until there is one, the option's. */
export function describeLine(line: PricedLine & Partial<Pick<BookingLine, 'id'>>): QuotedLine {
  const { id = line.optionId, optionId, productName, name, productCategory } = line;
  const { price, quantity, amount } = line;
  const nights = roomNightsOf([line]).map((room) => ({ night: room.night, price: room.price }));
  return {
    ...{ id, optionId, productName, name, productCategory, price, quantity, amount },
    priceNote: priceNote(line),
    ...(isRoom(line) && { nights }),
  };
}
