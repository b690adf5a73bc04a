import { DayPicker } from '@workation/shared/forms/day-picker';
import { FormItem, useFormInstance } from '@workation/shared/forms/form';
import { atMost, check } from '@workation/shared/forms/rules';
import { useToday } from '@workation/shared/host';
import type { Day } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { HolidayWarning } from './holiday-warning';
import styles from './refund-rules.module.css';
import { RemoveButton } from './remove-button';

export type Holiday = { day: Day; name: string };

const UNNAMED = '임시공휴일';
const MAX_NAME_LENGTH = 50;
const DAY = ['newHoliday', 'day'];
const NAME = ['newHoliday', 'name'];
const CHOOSE_A_DAY = '오늘 이후의 날짜를 골라 주세요.';
export const NO_HOLIDAY: Holiday = { day: '', name: '' };

/** The list with the holiday that is being typed, which a save takes as if it had been added. */
export function withHoliday(holidays: Holiday[], { day, name }: Holiday): Holiday[] {
  if (!day) return holidays;
  return [...holidays.filter((other) => other.day !== day), { day, name: name.trim() || UNNAMED }];
}

interface HolidayEditorProps {
  id?: string;
  value?: Holiday[];
  onChange?(holidays: Holiday[]): void;
}

/** A form control, with the form's `newHoliday` under it. Past holidays stay in its value, unseen. */
export function HolidayEditor({
  id,
  value: holidays = [],
  onChange,
}: HolidayEditorProps): ReactNode {
  const form = useFormInstance();
  const today = useToday();
  const upcoming = holidays
    .filter((holiday) => holiday.day >= today)
    .sort((a, b) => a.day.localeCompare(b.day));

  const dayRule = check((day: Day) => {
    const isBegun = day !== '' || (form.getFieldValue(NAME) as string).trim() !== '';
    return isBegun && day < today && CHOOSE_A_DAY;
  });

  function add(): void {
    const typed = form.getFieldValue('newHoliday') as Holiday;
    if (!typed.day) return form.setFields([{ name: DAY, errors: [CHOOSE_A_DAY] }]);
    form.setFieldsValue({ newHoliday: NO_HOLIDAY });
    onChange?.(withHoliday(holidays, typed));
  }

  return (
    <div id={id} className={styles.stack}>
      <HolidayWarning holidays={holidays}>아래에서 추가해 주세요.</HolidayWarning>
      <ul className={styles.holidays} aria-label="다가오는 공휴일">
        {upcoming.map((holiday) => (
          <li key={holiday.day}>
            <time>{holiday.day}</time>
            <span>{holiday.name}</span>
            <RemoveButton
              label={`${holiday.day} ${holiday.name}`}
              onClick={() => onChange?.(holidays.filter(({ day }) => day !== holiday.day))}
            />
          </li>
        ))}
      </ul>
      <div className={styles.newHoliday}>
        <FormItem name={DAY} label="날짜" rules={[dayRule]}>
          <DayPicker />
        </FormItem>
        <FormItem name={NAME} label="공휴일 이름" rules={[atMost(MAX_NAME_LENGTH)]}>
          <Input placeholder={UNNAMED} />
        </FormItem>
      </div>
      <div>
        <Button
          variant="secondary"
          size="small"
          onClick={() => void form.validateFields([DAY, NAME]).then(add, () => undefined)}
        >
          공휴일 추가
        </Button>
      </div>
    </div>
  );
}
