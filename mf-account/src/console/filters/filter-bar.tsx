import { Button } from '@workation/shared/ui/button';
import type { ReactNode } from 'react';
import { TextField } from '../../forms/text-field';
import styles from './filters.module.css';
import type { Filters } from './use-filters';

interface FilterBarProps {
  filters: Filters;
  placeholder: string;
  /** Further fields, after the search text. */
  children: ReactNode;
}

export function FilterBar({ filters, placeholder, children }: FilterBarProps): ReactNode {
  return (
    <form
      className={styles.bar}
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        filters.apply();
      }}
    >
      <TextField
        label="검색어"
        type="search"
        placeholder={placeholder}
        value={filters.draft.q ?? ''}
        onChange={(q) => filters.edit({ q })}
      />
      {children}
      <Button type="submit">검색</Button>
    </form>
  );
}
