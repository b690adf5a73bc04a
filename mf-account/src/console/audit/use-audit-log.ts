import { type UseQueryResult, keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import { type Filters, PAGE_SIZE } from '../filters/use-filters';

export function useAuditLog({
  applied: { q, from, to },
  page,
}: Filters): UseQueryResult<Reply<'GET /api/console/audit'>> {
  const query = { q, from, to, page, size: PAGE_SIZE };
  return useQuery({
    queryKey: ['audit', query],
    queryFn: () => api('GET /api/console/audit', { query }),
    placeholderData: keepPreviousData,
  });
}
