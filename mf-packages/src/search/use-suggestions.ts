import { useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { SearchSuggestions } from '@workation/shared/contracts/catalog/search';
import type { PackageFilter } from '../list/use-packages';

/** Undefined until they arrive. They are a courtesy, so a failure shows nothing. */
export function useSuggestions(filter: PackageFilter): SearchSuggestions | undefined {
  return useQuery({
    queryKey: ['search-suggestions', filter],
    queryFn: () => api('GET /api/package/suggestions', { query: filter }),
  }).data;
}
