import { useLocation, useSearchParams } from '@workation/shared/host';
import { useEffect } from 'react';
import { rememberList } from './list-address';

export interface ListParams<Name extends string> {
  filters: Record<Name, string>;
  /** Counted from 0, as the API does. The address counts from 1. */
  page: number;
  /** Also returns to the first page. */
  filterBy(changes: Partial<Record<Name, string>>): void;
  turnTo(page: number, options?: { replace: boolean }): void;
}

/** A list's filters and page live in the address, so a reload, a link and Back all keep them. */
export function useListParams<Name extends string = never>(
  defaults: Record<Name, string>,
  /** With `replace`, Back leaves the list and does not undo each change. */
  options?: { replace: boolean },
): ListParams<Name> {
  const [params, setParams] = useSearchParams();
  const { pathname, search } = useLocation();
  useEffect(() => rememberList(pathname, search), [pathname, search]);
  const filters = { ...defaults };
  for (const name in filters) filters[name] = params.get(name) ?? defaults[name];

  function change(changes: Record<string, string | undefined>, how = options): void {
    const standard: Record<string, string> = { ...defaults, page: '1' };
    // `params` trails the address by a render, and would undo a change made just before.
    const now = new URLSearchParams(location.search);
    const next = new URLSearchParams(now);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined || value === standard[name]) next.delete(name);
      else next.set(name, value);
    }
    if (String(next) !== String(now)) setParams(next, how);
  }

  return {
    filters,
    page: Math.max(1, Number.parseInt(params.get('page') ?? '', 10) || 1) - 1,
    filterBy: (changes) => change({ ...changes, page: '1' }),
    turnTo: (page, how) => change({ page: String(page + 1) }, how),
  };
}
