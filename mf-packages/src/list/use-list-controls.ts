import { useListParams } from '@workation/shared/lists/use-list-params';

const DEFAULTS = { sort: 'newest', subsidised: '', shown: '' };

interface ListControls {
  /** The sort and filter that the address asks for, as the API takes them. */
  filter: { sort?: 'price,asc' | 'price,desc'; subsidised?: 'true' };
  /** Also returns to the first cards. */
  change(changes: { sort?: string; subsidised?: string }): void;
}

export function useListControls(): ListControls {
  const { filters, filterBy } = useListParams(DEFAULTS, { replace: true });
  const { sort, subsidised } = filters;
  return {
    filter: {
      sort: sort === 'price,asc' || sort === 'price,desc' ? sort : undefined,
      subsidised: subsidised === 'true' ? 'true' : undefined,
    },
    change: (changes) => filterBy({ ...changes, shown: '' }),
  };
}
