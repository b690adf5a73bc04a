import { useListParams } from '@workation/shared/lists/use-list-params';
import { FILTER_NAMES, type FilterName, type ListFilter, readListFilter } from './list-filter';

const NO_FILTERS = Object.fromEntries(FILTER_NAMES.map((name) => [name, ''])) as Record<
  FilterName,
  string
>;
const DEFAULTS = { ...NO_FILTERS, sort: 'newest', shown: '' };

interface ListControls {
  /** The sort and filters that the address asks for. */
  filter: ListFilter;
  problem?: string;
  isFiltered: boolean;
  /** Also returns to the first cards. */
  change(changes: Partial<Record<FilterName | 'sort', string>>): void;
  clear(): void;
}

export function useListControls(): ListControls {
  const { filters, filterBy } = useListParams(DEFAULTS, { replace: true });
  const change: ListControls['change'] = (changes) => filterBy({ ...changes, shown: '' });
  return {
    ...readListFilter(filters),
    isFiltered: FILTER_NAMES.some((name) => filters[name]),
    change,
    clear: () => change(NO_FILTERS),
  };
}
