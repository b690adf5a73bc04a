import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';

export function useProviders(): UseQueryResult<Reply<'GET /api/auth/providers'>> {
  return useQuery({
    queryKey: ['providers'],
    queryFn: () => api('GET /api/auth/providers'),
    staleTime: Infinity,
  });
}
