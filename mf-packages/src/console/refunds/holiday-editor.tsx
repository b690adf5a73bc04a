import { DayPicker } from '@workation/shared/forms/day-picker';
import { useToday } from '@workation/shared/host';
import { BOOKING_HORIZON_DAYS, type Day, addDays } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Field } from '@workation/shared/ui/field';
import Input from 'antd/es/input';
import { type ReactNode, useState } from 'react';
import styles from './refund-rules.module.css';
import { RemoveButton } from './remove-button';
import type { RulesDraft } from './use-refund-rules';

type Holidays = RulesDraft['holidays'];

const UNNAMED = '임시공휴일';

interface HolidayEditorProps {
  id?: string;
  value?: Holidays;
  onChange?(holidays: Holidays): void;
}

/** A form control. Past holidays stay in its value, unseen. */
export function HolidayEditor({
  id,
  value: holidays = [],
  onChange,
}: HolidayEditorProps): ReactNode {
  const [day, setDay] = useState<Day>('');
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const today = useToday();
  const lastBookableYear = addDays(today, BOOKING_HORIZON_DAYS).slice(0, 'YYYY'.length);
  const upcoming = holidays
    .filter((holiday) => holiday.day >= today)
    .sort((a, b) => a.day.localeCompare(b.day));
  const without = (removed: Day): Holidays => holidays.filter((holiday) => holiday.day !== removed);

  function add(): void {
    if (day < today) return setProblem('오늘 이후의 날짜를 골라 주세요.');
    onChange?.([...without(day), { day, name: name.trim() || UNNAMED }]);
    setProblem(null);
    setDay('');
    setName('');
  }

  return (
    <div id={id} className={styles.stack}>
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
              onClick={() => onChange?.(without(holiday.day))}
            />
          </li>
        ))}
      </ul>
      <div className={styles.newHoliday}>
        <Field label="날짜" error={problem}>
          {(control) => <DayPicker {...control} value={day} onChange={setDay} />}
        </Field>
        <Field label="공휴일 이름">
          {(control) => (
            <Input
              {...control}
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
    </div>
  );
}
