import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { api, hasErrorCode } from '@workation/shared/client';
import type { Notice, NoticeDraft } from '@workation/shared/contracts/support/notices';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { NOTICES, NOTICE_PAGE_SIZE, type NoticePage } from '../../notice/use-notices';

const EDITED = 'edited-notice';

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
    queryKey: [EDITED, id],
    queryFn: () => api('GET /api/console/notices/{id}', { params: { id } }),
    // The form starts from this reply, so it must never be an earlier visit's.
    gcTime: 0,
  });
}

type NoticeChange = NoticeDraft & { id?: number; version?: number };

/** `id` is that of the notice which an earlier send made, when its reply was lost. */
async function sendNew(body: NoticeDraft, key: string, id?: number): Promise<Notice> {
  const headers = { 'idempotency-key': key };
  try {
    if (id) return await api('PUT /api/console/notices/{id}', { params: { id }, body, headers });
    return await api('POST /api/console/notices', { body, headers });
  } catch (error) {
    if (!hasErrorCode(error, 'COMMON-0011')) throw error;
    return sendNew(body, `${key}+`, id ?? (error.details.saved as number));
  }
}

interface NoticeChanges {
  /** Adds a notice when there is no `id`. */
  save: Action<NoticeChange>;
  remove: Action<Notice>;
}

/** `newDraft` names the draft of a notice that has yet to be saved. */
export function useNoticeChanges(newDraft: string | undefined): NoticeChanges {
  const client = useQueryClient();
  const onSuccess = (): void => client.removeQueries({ queryKey: [NOTICES] });
  const onError = (): Promise<void> => client.invalidateQueries({ queryKey: [EDITED] });
  return {
    save: useAction({
      draft: newDraft,
      send: ({ id, ...body }, { headers }) =>
        id
          ? api('PUT /api/console/notices/{id}', { params: { id }, body, headers })
          : sendNew(body, headers['idempotency-key']),
      onSuccess,
      onError,
    }),
    remove: useAction({
      send: ({ id, version }, { headers }) =>
        api('DELETE /api/console/notices/{id}', { params: { id }, query: { version }, headers }),
      onSuccess,
      onError,
    }),
  };
}
