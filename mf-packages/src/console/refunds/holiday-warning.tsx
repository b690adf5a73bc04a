import { useToday } from '@workation/shared/host';
import { BOOKING_HORIZON_DAYS, type Day, MAX_NIGHTS, addDays } from '@workation/shared/rules/dates';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';

/** No year has fewer public holidays, even when two of them share a day. */
const FEWEST_IN_A_YEAR = 14;

interface HolidayWarningProps {
  holidays: readonly { day: Day }[];
  /** What to do about it. */
  children: ReactNode;
}

/** Shows while stays can be booked in a year whose holidays are not all there. */
export function HolidayWarning({ holidays, children }: HolidayWarningProps): ReactNode {
  const lastCheckOut = addDays(useToday(), BOOKING_HORIZON_DAYS + MAX_NIGHTS);
  const year = lastCheckOut.slice(0, 'YYYY'.length);
  const { length } = holidays.filter(({ day }) => day.startsWith(year));
  if (length >= FEWEST_IN_A_YEAR) return null;
  return (
    <Callout tone="warning">
      {year}년 날짜도 예약할 수 있는데 그해의 공휴일이{' '}
      {length > 0 ? `${length}일뿐입니다` : '없습니다'}. 빠진 공휴일은 환불과 지원금 계산에서 평일로
      칩니다. {children}
    </Callout>
  );
}
