import { useLocation } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type ReactNode, type SyntheticEvent, useEffect, useRef } from 'react';
import styles from './filters.module.css';
import type { Filters } from './use-filters';

interface FilterBarProps {
  filters: Filters;
  placeholder: string;
  /** Further fields, each named after its filter. */
  children: ReactNode;
}

export function FilterBar({ filters, placeholder, children }: FilterBarProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { search } = useLocation();

  // The fields follow the address, as when going back, without being remounted and losing focus.
  useEffect(() => {
    const query = new URLSearchParams(search);
    for (const field of form.current?.querySelectorAll<HTMLInputElement>('[name]') ?? []) {
      field.value = query.get(field.name) ?? '';
    }
  }, [search]);

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    filters.apply(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
  }

  return (
    <form ref={form} className={styles.bar} role="search" onSubmit={submit}>
      <Field label="검색어">
        {(control) => (
          <input
            {...control}
            className={inputClass}
            type="search"
            name="q"
            maxLength={100}
            placeholder={placeholder}
          />
        )}
      </Field>
      {children}
      <Button type="submit">검색</Button>
    </form>
  );
}
