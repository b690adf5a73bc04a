import { TITLE_MAX_LENGTH } from '@workation/shared/rules/support';
import { Button } from '@workation/shared/ui/button';
import { Field, inputClass } from '@workation/shared/ui/field';
import type { ReactNode } from 'react';
import styles from './board.module.css';

export function Filters({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.filters}>{children}</div>;
}

export type Choice = readonly [value: string, label: string];

interface FilterProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export const EVERYTHING: Choice = ['', '전체'];

export function SelectFilter(props: FilterProps & { choices: readonly Choice[] }): ReactNode {
  const { label, value, choices, onChange } = props;
  return (
    <Field label={label}>
      {(control) => (
        <select
          {...control}
          className={inputClass}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        >
          {choices.map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function SearchFilter({ label, value, onChange }: FilterProps): ReactNode {
  return (
    <form
      role="search"
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        onChange(String(new FormData(event.currentTarget).get('q')).trim());
      }}
    >
      <input
        name="q"
        type="search"
        className={inputClass}
        aria-label={label}
        placeholder={label}
        defaultValue={value}
        maxLength={TITLE_MAX_LENGTH}
      />
      <Button type="submit" variant="secondary">
        검색
      </Button>
    </form>
  );
}
