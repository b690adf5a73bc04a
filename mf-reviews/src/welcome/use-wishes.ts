import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';

export function useWishes(): UseQueryResult<Reply<'GET /api/wishlist'>> {
  return useQuery({ queryKey: ['wishes'], queryFn: () => api('GET /api/wishlist') });
}
