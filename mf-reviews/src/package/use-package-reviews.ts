import {
  type InfiniteData,
  type UseInfiniteQueryResult,
  keepPreviousData,
  useInfiniteQuery,
} from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import type { ReviewSort } from '@workation/shared/contracts/reviews';

const PAGE_SIZE = 5;

export type ReviewPage = Reply<'GET /api/reviews'>;

export function usePackageReviews(
  packageId: number,
  sort: ReviewSort,
): UseInfiniteQueryResult<InfiniteData<ReviewPage>> {
  return useInfiniteQuery({
    queryKey: ['package', packageId, sort],
    queryFn: ({ pageParam: page }) =>
      api('GET /api/reviews', { query: { packageId, sort, page, size: PAGE_SIZE } }),
    initialPageParam: 0,
    getNextPageParam: ({ last }, pages) => (last ? undefined : pages.length),
    placeholderData: keepPreviousData,
  });
}
