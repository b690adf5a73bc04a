import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type Reply, type RequestOf, api } from '@workation/shared/client';
import type { StaffInquiry } from '@workation/shared/contracts/support/answers';
import { type Action, useAction } from '@workation/shared/forms/use-action';

export const QUEUE_PAGE_SIZE = 20;
export const QUEUE = 'answer-queue';

type Answer = RequestOf<'PUT /api/console/inquiries/{id}/answer'>['body'];

export function useAnswerQueue(
  page: number,
  { status, category, q }: Record<'status' | 'category' | 'q', string>,
): UseQueryResult<Reply<'GET /api/console/inquiries'>> {
  const query = {
    page,
    size: QUEUE_PAGE_SIZE,
    answerStatus: (['Y', 'N'] as const).find((known) => known === status),
    categoryId: category || undefined,
    q: q || undefined,
  };
  return useQuery({
    queryKey: [QUEUE, query],
    queryFn: () => api('GET /api/console/inquiries', { query }),
    placeholderData: keepPreviousData,
  });
}

export function useStaffInquiry(id: string): UseQueryResult<StaffInquiry> {
  return useQuery({
    queryKey: [QUEUE, id],
    queryFn: () => api('GET /api/console/inquiries/{id}', { params: { id } }),
    // The form starts from this reply, so it must never be an earlier visit's.
    gcTime: 0,
  });
}

export function useSaveAnswer(id: number): Action<Answer> {
  const client = useQueryClient();
  return useAction({
    send: (body, { headers }) =>
      api('PUT /api/console/inquiries/{id}/answer', { params: { id }, body, headers }),
    onSettled: () => client.invalidateQueries({ queryKey: [QUEUE] }),
  });
}
