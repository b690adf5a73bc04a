import { useToday } from '@workation/shared/host';
import { BOOKING_HORIZON_DAYS, MAX_NIGHTS, addDays } from '@workation/shared/rules/dates';
import { addMonths, formatMonth, monthOf } from '@workation/shared/rules/months';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import box from '../dates/field-box.module.css';
import type { FlexibleDates } from './search-values';

const NIGHTS = Array.from({ length: MAX_NIGHTS }, (_, index) => String(index + 1));

interface FlexibleFieldsProps {
  dates: FlexibleDates;
  onChange(dates: Partial<FlexibleDates>): void;
}

export function FlexibleFields({ dates, onChange }: FlexibleFieldsProps): ReactNode {
  const today = useToday();
  const last = monthOf(addDays(today, BOOKING_HORIZON_DAYS));
  const months = Array.from({ length: 13 }, (_, ahead) => addMonths(monthOf(today), ahead));
  const fields = [
    ['month', '여행 월', 'calendar', months.filter((month) => month <= last), formatMonth],
    ['nights', '숙박 일수', 'bed', NIGHTS, (nights: string) => `${nights}박`],
  ] as const;

  return fields.map(([name, label, icon, choices, format]) => (
    <div key={name} className={box.box}>
      <Icon name={icon} />
      <label htmlFor={`search-${name}`}>{label}</label>
      <select
        id={`search-${name}`}
        name={name}
        value={dates[name]}
        onChange={({ target }) => onChange({ [name]: target.value })}
      >
        {!choices.includes(dates[name]) && <option value={dates[name]}>선택</option>}
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {format(choice)}
          </option>
        ))}
      </select>
    </div>
  ));
}
