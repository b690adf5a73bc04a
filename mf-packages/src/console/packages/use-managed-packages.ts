import { type UseQueryResult, keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Reply, type RequestOf, api } from '@workation/shared/client';

export type PackageQuery = RequestOf<'GET /api/console/packages'>['query'];

export function useManagedPackages(
  query: PackageQuery,
): UseQueryResult<Reply<'GET /api/console/packages'>> {
  return useQuery({
    queryKey: ['managed-packages', query],
    queryFn: () => api('GET /api/console/packages', { query }),
    placeholderData: keepPreviousData,
  });
}
