import { useSearchParams } from '@workation/shared/host';

export interface ListParams<Name extends string> {
  filters: Record<Name, string>;
  /** Counted from 0. */
  page: number;
  /** Also returns to the first page. */
  filterBy(name: Name): (value: string) => void;
  turnTo(page: number): void;
}

/** A list's filters and page live in the address, so going back from a row restores them. */
export function useListParams<Name extends string>(
  defaults: Record<Name, string>,
): ListParams<Name> {
  const [params, setParams] = useSearchParams();
  const filters = { ...defaults };
  for (const name in filters) filters[name] = params.get(name) ?? defaults[name];

  const change = (name: string, value: string, standard: string): void => {
    const next = new URLSearchParams(params);
    next.delete('page');
    if (value === standard) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true });
  };

  return {
    filters,
    page: Math.max(1, Number.parseInt(params.get('page') ?? '', 10) || 1) - 1,
    filterBy: (name) => (value) => change(name, value, defaults[name]),
    turnTo: (page) => change('page', String(page + 1), '1'),
  };
}
