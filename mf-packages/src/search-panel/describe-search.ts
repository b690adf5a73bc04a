import { isDay } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import type { SearchValues } from './search-values';

/** `5월 30일 (일) ~ 6월 2일 (수) · 3박 · 2명`, leaving out whatever is not set. */
export function describeSearch({ checkIn, checkOut, guests }: SearchValues): string {
  const hasStay = isDay(checkIn) && isDay(checkOut) && checkIn < checkOut;
  return [
    hasStay && formatStay({ startDate: checkIn, endDate: checkOut }, { year: false }),
    Number(guests) > 0 && `${guests}명`,
  ]
    .filter(Boolean)
    .join(' · ');
}
