import { FormItem } from '@workation/shared/forms/form';
import { required } from '@workation/shared/forms/rules';
import { useTypedValue } from '@workation/shared/forms/use-typed-value';
import { type Day, formatDay } from '@workation/shared/rules/dates';
import Select from 'antd/es/select';
import TimePicker from 'antd/es/time-picker';
import dayjs, { type Dayjs } from 'dayjs';
import type { ReactNode } from 'react';

/** The first is shown. The others are how people also type a time. */
const TIME_FORMATS = ['HH:mm', 'H:mm', 'HHmm'];

export function DayField({ days }: { days: Day[] }): ReactNode {
  return (
    <FormItem name="day" label="날짜" required>
      <Select options={days.map((value) => ({ value, label: formatDay(value) }))} />
    </FormItem>
  );
}

interface TimeFieldProps {
  name: string;
  label: string;
  extra?: string;
}

interface TimeInputProps {
  /** `HH:MM`, or empty. */
  value?: string;
  onChange?(time: string): void;
}

function TimeInput({ value, onChange, ...control }: TimeInputProps): ReactNode {
  const typing = useTypedValue('HH:mm', (time) => onChange?.(time));
  return (
    <TimePicker
      {...control}
      {...typing}
      format={TIME_FORMATS}
      needConfirm={false}
      showNow={false}
      style={{ width: '100%' }}
      value={value ? dayjs(`2000-01-01T${value}`) : null}
      onChange={(time: Dayjs | null) => onChange?.(time?.format('HH:mm') ?? '')}
    />
  );
}

export function TimeField(props: TimeFieldProps): ReactNode {
  return (
    <FormItem
      extra="한국 시간으로 입력해 주세요."
      {...props}
      rules={[required('시각을 HH:MM 형식으로 입력해 주세요.')]}
    >
      <TimeInput />
    </FormItem>
  );
}
