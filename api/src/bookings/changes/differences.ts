import { type Day, nightsOf } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import type { RoomNight } from '../../catalog';
import { type PricedLine, type StayDates, roomNightsOf } from '../pricing/priced-line';

export interface Stay extends StayDates {
  headcount: number;
  lines: readonly PricedLine[];
}

export const quantityOf = ({ lines }: Stay, optionId: number): number =>
  lines.find((line) => line.optionId === optionId)?.quantity ?? 0;

/** The rooms that `stay` has and `other` lacks. */
export function roomsBeyond(stay: Stay, other: Stay): RoomNight[] {
  const balance = new Map<string, RoomNight>();
  const count = ({ lines }: Stay, sign: number): void => {
    for (const { optionId, night, quantity } of roomNightsOf(lines)) {
      const key = `${optionId} ${night}`;
      const counted = balance.get(key)?.quantity ?? 0;
      balance.set(key, { optionId, night, quantity: counted + sign * quantity });
    }
  };
  count(stay, 1);
  count(other, -1);
  return [...balance.values()].filter(({ quantity }) => quantity > 0);
}

/** The nights that only one of the stays has. */
export function nightsApart(one: StayDates, other: StayDates): Day[] {
  const nights = [one, other].flatMap(({ startDate, endDate }) => nightsOf(startDate, endDate));
  return nights.filter((night) => nights.indexOf(night) === nights.lastIndexOf(night));
}

export function describeDifferences(old: Stay, next: Stay): string[] {
  const dates = (stay: Stay): string => formatStay(stay, { year: false });
  const names = new Map([...old.lines, ...next.lines].map((line) => [line.optionId, line.name]));
  const lines = [...names].map(([optionId, name]) => {
    const [before, after] = [quantityOf(old, optionId), quantityOf(next, optionId)];
    if (before === 0) return `${name} ${after}개 추가`;
    if (after === 0) return `${name} ${before}개 취소`;
    return before !== after && `${name} ${before}개 → ${after}개`;
  });
  return [
    nightsApart(old, next).length > 0 && `일정 ${dates(old)} → ${dates(next)}`,
    old.headcount !== next.headcount && `인원 ${old.headcount}명 → ${next.headcount}명`,
    ...lines,
  ].filter((difference) => difference !== false);
}
