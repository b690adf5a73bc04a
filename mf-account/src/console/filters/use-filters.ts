import { useSearchParams } from '@workation/shared/host';
import { useState } from 'react';

export const PAGE_SIZE = 20;

type Values = Record<string, string | undefined>;

export interface Filters {
  /** What the list is filtered by. */
  applied: Values;
  /** What the fields show, which may not have been sent yet. */
  draft: Values;
  page: number;
  edit(changes: Values): void;
  /** Sends the draft, with any last changes, and returns to the first page. */
  apply(changes?: Values): void;
  turnTo(page: number): void;
}

/** Filters live in the address, so that a search survives a reload and can be shared. */
export function useFilters(): Filters {
  const [query, setQuery] = useSearchParams();
  const [edits, setEdits] = useState<{ of: URLSearchParams; values: Values }>();
  const { page, ...applied } = Object.fromEntries(query);
  const draft = edits?.of === query ? edits.values : applied;
  const edit = (changes: Values): void => setEdits({ of: query, values: { ...draft, ...changes } });

  return {
    applied,
    draft,
    page: Math.max(0, Math.trunc(Number(page)) || 0),
    edit,
    apply(changes = {}) {
      // The address changes a moment later, and Enter in a picker submits the form before that.
      edit(changes);
      const values = Object.entries({ ...draft, ...changes });
      setQuery(values.filter((entry): entry is [string, string] => Boolean(entry[1]?.trim())));
    },
    turnTo(index) {
      setQuery({ ...applied, page: String(index) });
      window.scrollTo(0, 0);
    },
  };
}
