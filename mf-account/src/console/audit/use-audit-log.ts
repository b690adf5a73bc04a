import { type UseQueryResult, keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import { type Filters, PAGE_SIZE } from '../filters/use-filters';

export function useAuditLog({
  get,
  page,
}: Filters): UseQueryResult<Reply<'GET /api/console/audit'>> {
  const query = { q: get('q'), from: get('from'), to: get('to'), page, size: PAGE_SIZE };
  return useQuery({
    queryKey: ['audit', query],
    queryFn: () => api('GET /api/console/audit', { query }),
    placeholderData: keepPreviousData,
  });
}
