import { isDay } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import { formatMonth } from '@workation/shared/rules/months';
import { isMonth } from '@workation/shared/rules/search';
import type { SearchValues } from './search-values';

function describeDates({ isFlexible, month, nights, checkIn, checkOut }: SearchValues): string {
  if (isFlexible) {
    return isMonth(month) && Number(nights) > 0 ? `${formatMonth(month)} 중 ${nights}박` : '';
  }
  const hasStay = isDay(checkIn) && isDay(checkOut) && checkIn < checkOut;
  return hasStay ? formatStay({ startDate: checkIn, endDate: checkOut }, { year: false }) : '';
}

/** `5월 30일 (일) ~ 6월 2일 (수) · 3박 · 2명`, leaving out whatever is not set. */
export function describeSearch(values: SearchValues): string {
  const { guests } = values;
  return [describeDates(values), Number(guests) > 0 && `${guests}명`].filter(Boolean).join(' · ');
}
