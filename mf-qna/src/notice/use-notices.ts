import { type UseQueryResult, keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import type { Notice } from '@workation/shared/contracts/support/notices';

export const NOTICE_PAGE_SIZE = 10;
export const NOTICES = 'notices';

export type NoticePage = Reply<'GET /api/notice'>;

export function useNotices(page: number, search: string): UseQueryResult<NoticePage> {
  const query = { page, size: NOTICE_PAGE_SIZE, q: search || undefined };
  return useQuery({
    queryKey: [NOTICES, query],
    queryFn: () => api('GET /api/notice', { query }),
    placeholderData: keepPreviousData,
  });
}

export function useNotice(id: string): UseQueryResult<Notice> {
  return useQuery({
    queryKey: [NOTICES, id],
    queryFn: () => api('GET /api/notice/{id}', { params: { id } }),
  });
}
