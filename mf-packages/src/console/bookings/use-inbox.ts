import { type UseQueryResult, keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Reply, api, apiUrl } from '@workation/shared/client';
import type { InboxCounts, InboxFilter } from '@workation/shared/contracts/bookings';

export const STAFF_BOOKINGS_KEY = ['console', 'bookings'];
export const INBOX_PAGE_SIZE = 20;
const REFRESH_MS = 30_000;

export function useInbox(
  filter: InboxFilter,
  page: number,
): UseQueryResult<Reply<'GET /api/console/bookings'>> {
  const query = { ...filter, page, size: INBOX_PAGE_SIZE };
  return useQuery({
    queryKey: [...STAFF_BOOKINGS_KEY, 'list', query],
    queryFn: () => api('GET /api/console/bookings', { query }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
}

export function useInboxCounts(): UseQueryResult<InboxCounts> {
  return useQuery({
    queryKey: [...STAFF_BOOKINGS_KEY, 'counts'],
    queryFn: () => api('GET /api/console/bookings/counts'),
    refetchInterval: REFRESH_MS,
  });
}

export function exportUrl(filter: InboxFilter): string {
  return apiUrl('GET /api/console/bookings/export', { query: filter });
}
