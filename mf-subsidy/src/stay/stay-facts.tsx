import type { Stay } from '@workation/shared/contracts/subsidy/teams';
import { daysBetween, formatDay } from '@workation/shared/rules/dates';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';

/** A line may break between two dates, but not inside one. */
const unbroken = (day: string): string => formatDay(day).replaceAll(' ', '\u00A0');

/** `2027년 3월 22일 (월) ~ 3월 25일 (목) · 3박` */
export function formatStay({ startDate, endDate }: Pick<Stay, 'startDate' | 'endDate'>): string {
  const dates = `${unbroken(startDate)} ~ ${unbroken(endDate)}`;
  return `${parseInt(startDate)}년 ${dates} · ${daysBetween(startDate, endDate)}박`;
}

export function StayFacts({ stay }: { stay: Stay }): ReactNode {
  return (
    <Facts
      items={[
        ['패키지', stay.packageName],
        ['일정', formatStay(stay)],
        ['예약', `${stay.bookingId}번 · ${stay.bookingStatus}`],
        ['지원사업', stay.programmeName],
        ['운영 기관', stay.agency],
        ['청구 기한', `${formatDay(stay.deadline)}까지`],
      ]}
    />
  );
}
