import { useToday } from '@workation/shared/host';
import { BOOKING_HORIZON_DAYS, type Day, addDays } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type ReactNode, useState } from 'react';
import { DayInput } from '../bookings/day-input';
import styles from './refund-rules.module.css';
import { RemoveButton } from './remove-button';
import type { RulesDraft } from './use-refund-rules';

type Holidays = RulesDraft['holidays'];

const UNNAMED = '임시공휴일';

export function HolidayEditor({
  holidays,
  onChange,
}: {
  holidays: Holidays;
  onChange(holidays: Holidays): void;
}): ReactNode {
  const [day, setDay] = useState<Day>();
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const today = useToday();
  const lastBookableYear = addDays(today, BOOKING_HORIZON_DAYS).slice(0, 'YYYY'.length);
  const upcoming = holidays
    .filter((holiday) => holiday.day >= today)
    .sort((a, b) => a.day.localeCompare(b.day));
  const without = (removed: Day): Holidays => holidays.filter((holiday) => holiday.day !== removed);

  function add(): void {
    if (!day || day < today) return setProblem('오늘 이후의 날짜를 골라 주세요.');
    onChange([...without(day), { day, name: name.trim() || UNNAMED }]);
    setProblem(null);
    setDay(undefined);
    setName('');
  }

  return (
    <>
      {!upcoming.some((holiday) => holiday.day >= lastBookableYear) && (
        <Callout tone="warning">
          {lastBookableYear}년 날짜도 예약할 수 있는데 그해의 공휴일이 없습니다. 추가해 주세요.
        </Callout>
      )}
      <ul className={styles.holidays} aria-label="다가오는 공휴일">
        {upcoming.map((holiday) => (
          <li key={holiday.day}>
            <time>{holiday.day}</time>
            <span>{holiday.name}</span>
            <RemoveButton
              label={`${holiday.day} ${holiday.name}`}
              onClick={() => onChange(without(holiday.day))}
            />
          </li>
        ))}
      </ul>
      <div className={styles.newHoliday}>
        <Field label="날짜" error={problem}>
          {(control) => <DayInput {...control} value={day} onChange={setDay} />}
        </Field>
        <Field label="공휴일 이름">
          {(control) => (
            <input
              {...control}
              className={inputClass}
              placeholder={UNNAMED}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          )}
        </Field>
      </div>
      <div>
        <Button variant="secondary" size="small" onClick={add}>
          공휴일 추가
        </Button>
      </div>
    </>
  );
}
