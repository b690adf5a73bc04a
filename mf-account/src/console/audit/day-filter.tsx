import { isDay } from '@workation/shared/rules/dates';
import { Field } from '@workation/shared/ui/field';
import DatePicker from 'antd/es/date-picker';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import type { Filters } from '../filters/use-filters';

interface DayFilterProps {
  label: string;
  name: string;
  filters: Filters;
}

export function DayFilter({ label, name, filters }: DayFilterProps): ReactNode {
  const day = filters.draft[name] ?? '';
  return (
    <Field label={label}>
      {({ id }) => (
        <DatePicker
          id={id}
          inputReadOnly={matchMedia('(pointer: coarse)').matches}
          value={isDay(day) ? dayjs(day) : null}
          onChange={(chosen) => filters.apply({ [name]: chosen?.format('YYYY-MM-DD') })}
        />
      )}
    </Field>
  );
}
