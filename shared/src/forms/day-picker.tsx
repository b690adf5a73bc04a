import DatePicker from 'antd/es/date-picker';
import dayjs from 'dayjs';
import type { AriaAttributes, ReactNode } from 'react';
import { type Day, isDay } from '../rules/dates';
import styles from './form.module.css';
import { useTypedValue } from './use-typed-value';

/** The first is shown. The others are how people also type a date. */
const FORMATS = ['YYYY-MM-DD', 'YYYY.MM.DD', 'YYYYMMDD'];

interface DayPickerProps extends AriaAttributes {
  id?: string;
  /** Empty when no day is chosen. */
  value?: Day;
  onChange?(day: Day): void;
  min?: Day;
  max?: Day;
  allowClear?: boolean;
  disabled?: boolean;
  placeholder?: string;
}

const toDayjs = (day: Day = ''): dayjs.Dayjs | undefined => (isDay(day) ? dayjs(day) : undefined);

/** antd's DatePicker, whose value is a `Day` as everywhere else. */
export function DayPicker({ value, onChange, min, max, ...control }: DayPickerProps): ReactNode {
  const typing = useTypedValue('YYYY-MM-DD', (day) => {
    if (day !== value && day >= (min || day) && day <= (max || day)) onChange?.(day);
  });

  return (
    <DatePicker
      {...control}
      className={styles.wide}
      format={FORMATS}
      // Its "today" is the browser's, and ours is the server's, in Seoul.
      showNow={false}
      inputReadOnly={matchMedia('(pointer: coarse)').matches}
      value={toDayjs(value) ?? null}
      minDate={toDayjs(min)}
      maxDate={toDayjs(max)}
      {...typing}
      onChange={(picked) => onChange?.(picked?.format('YYYY-MM-DD') ?? '')}
    />
  );
}
