import type { Day } from '@workation/shared/rules/dates';
import type { ControlProps } from '@workation/shared/ui/field';
import DatePicker from 'antd/es/date-picker';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';

interface DayInputProps extends ControlProps {
  value: Day | undefined;
  onChange(day: Day | undefined): void;
}

export function DayInput({ value, onChange, ...control }: DayInputProps): ReactNode {
  return (
    <DatePicker
      {...control}
      value={value ? dayjs(value) : null}
      showNow={false}
      onChange={(picked) => onChange(picked?.format('YYYY-MM-DD'))}
    />
  );
}
