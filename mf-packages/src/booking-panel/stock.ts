import type { Availability } from '@workation/shared/contracts/catalog/packages';
import type { Day } from '@workation/shared/rules/dates';
import type { Line } from './selection';

const FEW_ROOMS = 3;

type RoomStock = Availability['options'][number];

const freeOn = ({ nights, rooms }: RoomStock, night: Day): number => nights[night] ?? rooms;

/** The rooms free on all of these nights; infinite where nothing is counted or known. */
export function roomsLeft(
  stock: Availability | undefined,
  optionId: number,
  nights: Day[],
): number {
  const room = stock?.options.find(({ id }) => id === optionId);
  return room ? Math.min(...nights.map((night) => freeOn(room, night))) : Infinity;
}

/** Before anything is chosen, a night is sold out when every room is; after, when a chosen one is. */
export function isSoldOut(stock: Availability | undefined, lines: Line[], night: Day): boolean {
  if (!stock?.options.length) return false;
  if (lines.length === 0) return stock.options.every((room) => freeOn(room, night) === 0);
  return lines.some(({ id, quantity }) => roomsLeft(stock, id, [night]) < quantity);
}

export function scarcityLabel(left: number): string | null {
  if (left === 0) return '매진';
  return left <= FEW_ROOMS ? `${left}개 남음` : null;
}
