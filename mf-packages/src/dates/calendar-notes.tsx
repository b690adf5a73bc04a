import { type Day, formatDay } from '@workation/shared/rules/dates';
import { daysOfMonth, monthOf } from '@workation/shared/rules/months';
import type { ReactNode } from 'react';
import styles from './calendar.module.css';
import type { CalendarTerms } from './use-night-terms';

interface CalendarNotesProps {
  terms: CalendarTerms | undefined;
  /** A day of the month on show. */
  cursor: Day;
  /** In the check-out calendar, the arrival and its minimum stay. */
  arrival?: { day: Day; minNights: number };
}

/** What the prices and marks in the calendar mean. It keeps its height while they load. */
export function CalendarNotes({ terms, cursor, arrival }: CalendarNotesProps): ReactNode {
  const month = daysOfMonth(monthOf(cursor)).flatMap((day) => terms?.of(day) ?? []);
  const holidays = month.filter(({ holiday }) => holiday);
  const minimums = [...new Set(month.map(({ minNights }) => minNights))].filter((n) => n > 1);
  return (
    <div className={styles.notes}>
      {arrival && arrival.minNights > 1 && (
        <b role="status">
          {formatDay(arrival.day)}에 체크인하면 {arrival.minNights}박부터 예약할 수 있습니다.
        </b>
      )}
      {!arrival && minimums.length > 0 && (
        <b>
          점이 찍힌 날 체크인하면 최소 {minimums.sort((a, b) => a - b).join('·')}박을 묵어야 합니다.
        </b>
      )}
      {terms && (
        <p>
          {terms.roomName ?? '가장 싼 객실'} 1박 요금 · <mark>주말</mark>은 금·토와 공휴일 전날
        </p>
      )}
      {holidays.length > 0 && (
        <p>
          {holidays
            .map(
              ({ day, holiday }) =>
                `${Number(day.slice(8))}일 ${holiday === '1월 1일' ? '신정' : holiday}`,
            )
            .join(' · ')}
        </p>
      )}
    </div>
  );
}
