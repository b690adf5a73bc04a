import { useSearchParams } from '@workation/shared/host';

export const PAGE_SIZE = 20;

export interface Filters {
  /** Undefined when the filter is not set. */
  get(name: string): string | undefined;
  page: number;
  /** Replaces every filter and returns to the first page. */
  apply(values: Record<string, string>): void;
  turnTo(page: number): void;
}

/** Filters live in the address, so that a search survives a reload and can be shared. */
export function useFilters(): Filters {
  const [query, setQuery] = useSearchParams();
  return {
    get: (name) => query.get(name) || undefined,
    page: Math.max(0, Math.trunc(Number(query.get('page'))) || 0),
    apply: (values) => setQuery(Object.entries(values).filter(([, value]) => value.trim())),
    turnTo(page) {
      setQuery({ ...Object.fromEntries(query), page: String(page) });
      window.scrollTo(0, 0);
    },
  };
}
