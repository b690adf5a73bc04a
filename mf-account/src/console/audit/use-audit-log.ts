import { type UseQueryResult, keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import type { ListParams } from '@workation/shared/lists/use-list-params';

export const PAGE_SIZE = 20;

export function useAuditLog({
  filters: { q, from, to },
  page,
}: ListParams<'q' | 'from' | 'to'>): UseQueryResult<Reply<'GET /api/console/audit'>> {
  const query = { q, from: from || undefined, to: to || undefined, page, size: PAGE_SIZE };
  return useQuery({
    queryKey: ['audit', query],
    queryFn: () => api('GET /api/console/audit', { query }),
    placeholderData: keepPreviousData,
  });
}
