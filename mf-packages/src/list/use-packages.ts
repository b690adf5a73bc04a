import { type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import { type Reply, type RequestOf, api } from '@workation/shared/client';
import type { PackageSummary } from '@workation/shared/contracts/catalog/packages';
import { PACKAGE_PAGE_SIZE } from '@workation/shared/rules/catalog';

export const PACKAGE_LISTS_KEY = ['package-lists'];
/** Coming back from a package shows the same list, without asking for each page again. */
const FRESH_MS = 60_000;

export type PackageFilter = Omit<
  NonNullable<RequestOf<'GET /api/package'>['query']>,
  'page' | 'size'
>;

/** A package published between two pages pushes one that was already shown onto the next. */
function withoutRepeats({ pages }: { pages: Reply<'GET /api/package'>[] }): PackageSummary[] {
  const all = pages.flatMap(({ content }) => content);
  return [...new Map(all.map((item) => [item.id, item])).values()];
}

export function usePackages(filter: PackageFilter): UseInfiniteQueryResult<PackageSummary[]> {
  return useInfiniteQuery({
    queryKey: [...PACKAGE_LISTS_KEY, filter],
    queryFn: ({ pageParam }) =>
      api('GET /api/package', { query: { page: pageParam, size: PACKAGE_PAGE_SIZE, ...filter } }),
    initialPageParam: 0,
    getNextPageParam: ({ last }, pages) => (last ? undefined : pages.length),
    select: withoutRepeats,
    staleTime: FRESH_MS,
  });
}
