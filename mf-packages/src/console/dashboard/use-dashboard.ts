import { type UseQueryResult, keepPreviousData, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { Dashboard } from '@workation/shared/contracts/bookings';

export function useDashboard(month: string): UseQueryResult<Dashboard> {
  return useQuery({
    queryKey: ['console', 'dashboard', month],
    queryFn: () => api('GET /api/console/dashboard', { query: { month } }),
    placeholderData: keepPreviousData,
  });
}
