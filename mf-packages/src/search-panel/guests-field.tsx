import { MAX_GUESTS } from '@workation/shared/rules/catalog';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import box from '../dates/field-box.module.css';
import { readGuests } from './search-values';

interface GuestsFieldProps {
  value: string;
  onChange(guests: string): void;
}

export function GuestsField({ value, onChange }: GuestsFieldProps): ReactNode {
  return (
    <div className={box.box}>
      <Icon name="user" />
      <label htmlFor="search-guests">인원</label>
      <input
        id="search-guests"
        name="guests"
        type="number"
        inputMode="numeric"
        min={0}
        max={MAX_GUESTS}
        value={value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(readGuests(target.value))}
      />
    </div>
  );
}
