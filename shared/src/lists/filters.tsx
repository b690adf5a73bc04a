import Input from 'antd/es/input';
import Select from 'antd/es/select';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import styles from './lists.module.css';

/** The row of filters above a list. Any other control goes in a `Field`. */
export function Filters({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.filters}>{children}</div>;
}

export interface Choice {
  value: string;
  label: string;
}

export const EVERYTHING: Choice = { value: '', label: '전체' };

interface FilterProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function SelectFilter(props: FilterProps & { options: Choice[] }): ReactNode {
  const { label, value, options, onChange } = props;
  return (
    <Field label={label}>
      {({ id }) => (
        <Select
          id={id}
          value={value}
          options={options}
          popupMatchSelectWidth={false}
          onChange={(chosen) => onChange(chosen)}
        />
      )}
    </Field>
  );
}

interface SearchFilterProps extends FilterProps {
  placeholder?: string;
  maxLength?: number;
}

export function SearchFilter({ label, value, onChange, ...input }: SearchFilterProps): ReactNode {
  // What was typed gives way when the address changes, as on going Back.
  const [typed, setTyped] = useState({ over: value, text: value });
  if (typed.over !== value) setTyped({ over: value, text: value });
  return (
    <form
      role="search"
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        onChange(typed.text.trim());
      }}
    >
      <Field label={label}>
        {({ id }) => (
          <Input
            {...input}
            id={id}
            type="search"
            value={typed.text}
            onChange={({ target }) => setTyped({ over: value, text: target.value })}
          />
        )}
      </Field>
      <Button type="submit" variant="secondary">
        검색
      </Button>
    </form>
  );
}
