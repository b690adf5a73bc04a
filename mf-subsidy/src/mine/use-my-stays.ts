import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';

export type MyStay = Reply<'GET /api/subsidy/mine'>[number];

export function useMyStays(): UseQueryResult<MyStay[]> {
  return useQuery({ queryKey: ['my-stays'], queryFn: () => api('GET /api/subsidy/mine') });
}
