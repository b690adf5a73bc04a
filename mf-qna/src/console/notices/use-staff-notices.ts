import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { Notice, NoticeDraft } from '@workation/shared/contracts/support/notices';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { NOTICES, NOTICE_PAGE_SIZE, type NoticePage } from '../../notice/use-notices';

export function useStaffNotices(page: number, search: string): UseQueryResult<NoticePage> {
  const query = { page, size: NOTICE_PAGE_SIZE, q: search || undefined };
  return useQuery({
    queryKey: [NOTICES, 'staff', query],
    queryFn: () => api('GET /api/console/notices', { query }),
    placeholderData: keepPreviousData,
  });
}

export function useStaffNotice(id: string): UseQueryResult<Notice> {
  return useQuery({
    queryKey: ['edited-notice', id],
    queryFn: () => api('GET /api/console/notices/{id}', { params: { id } }),
    // The form starts from this reply, so it must never be an earlier visit's.
    gcTime: 0,
  });
}

interface NoticeChanges {
  /** Adds a notice when there is no `id`. */
  save: Action<NoticeDraft & { id?: number }>;
  remove: Action<number>;
}

export function useNoticeChanges(): NoticeChanges {
  const client = useQueryClient();
  const onSuccess = (): void => client.removeQueries({ queryKey: [NOTICES] });
  return {
    save: useAction({
      send: ({ id, ...body }) =>
        id === undefined
          ? api('POST /api/console/notices', { body })
          : api('PUT /api/console/notices/{id}', { params: { id }, body }),
      onSuccess,
    }),
    remove: useAction({
      send: (id) => api('DELETE /api/console/notices/{id}', { params: { id } }),
      onSuccess,
    }),
  };
}
