import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';

export const CATEGORIES_KEY = ['categories'];

export function useCategories(): UseQueryResult<Reply<'GET /api/category'>> {
  return useQuery({ queryKey: CATEGORIES_KEY, queryFn: () => api('GET /api/category') });
}
