import { type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import { type Reply, type RequestOf, api } from '@workation/shared/client';
import type { SearchResult } from '@workation/shared/contracts/catalog/search';
import { useSearchParams } from '@workation/shared/host';
import { MAX_PACKAGE_PAGE_SIZE, PACKAGE_PAGE_SIZE } from '@workation/shared/rules/catalog';
import { useEffect } from 'react';
import { useKeptInAddress } from '../address/use-kept-in-address';

export const PACKAGE_LISTS_KEY = ['package-lists'];
/** Coming back from a package shows the same list, without asking for each page again. */
const FRESH_MS = 60_000;
/** An edited address must not set the browser walking the whole catalogue. */
const MAX_RESTORED = 400;

export type PackageFilter = Omit<
  NonNullable<RequestOf<'GET /api/package'>['query']>,
  'page' | 'size' | 'count'
>;

interface Slice {
  page: number;
  size: number;
}

interface Packages {
  items: SearchResult[];
  /** Of all that match. An older server gives none. */
  count?: number;
  /** How far down the list the pages reach. */
  reach: number;
}

export type PackagesQuery = UseInfiniteQueryResult<Packages> & { isRestoring: boolean };

const reachOf = (slices: Slice[]): number => slices.reduce((sum, { size }) => sum + size, 0);

/** A package published between two pages pushes one that was already shown onto the next. */
function join(list: { pages: Reply<'GET /api/package'>[]; pageParams: Slice[] }): Packages {
  const all = list.pages.flatMap(({ content }) => content);
  const items = [...new Map(all.map((item) => [item.id, item])).values()];
  return { items, count: list.pages[0]?.totalElements, reach: reachOf(list.pageParams) };
}

function readShown(params: URLSearchParams): number {
  const pages = Math.ceil(Number(params.get('shown')) / PACKAGE_PAGE_SIZE) || 1;
  return Math.min(Math.max(pages, 1) * PACKAGE_PAGE_SIZE, MAX_RESTORED);
}

/** The address says how many cards were shown, so the list comes back as long as it was left. */
export function usePackages(filter: PackageFilter): PackagesQuery {
  const [params] = useSearchParams();
  const shown = readShown(params);
  const query = useInfiniteQuery({
    queryKey: [...PACKAGE_LISTS_KEY, filter],
    queryFn: ({ pageParam }) => {
      const count = pageParam.page === 0 ? 'true' : undefined;
      return api('GET /api/package', { query: { ...pageParam, count, ...filter } });
    },
    initialPageParam: { page: 0, size: Math.min(shown, MAX_PACKAGE_PAGE_SIZE) },
    getNextPageParam: ({ last }, _pages, _slice, slices) =>
      last ? undefined : { page: reachOf(slices) / PACKAGE_PAGE_SIZE, size: PACKAGE_PAGE_SIZE },
    select: join,
    staleTime: FRESH_MS,
  });

  const { data, hasNextPage, isError, isFetching, fetchNextPage } = query;
  const reach = Math.max(data?.reach ?? 0, shown);
  useKeptInAddress({ shown: reach > PACKAGE_PAGE_SIZE ? String(reach) : '' });

  const isRestoring = !!data && data.reach < shown && hasNextPage && !isError;
  useEffect(() => {
    if (isRestoring && !isFetching) void fetchNextPage();
  }, [isRestoring, isFetching, fetchNextPage, data]);
  return { ...query, isRestoring };
}
