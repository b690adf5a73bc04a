import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Reply, api, errorMessage } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

export function useMyReviews(): UseQueryResult<Reply<'GET /api/reviews/mine'>> {
  return useQuery({ queryKey: ['mine'], queryFn: () => api('GET /api/reviews/mine') });
}

export function useStayReview(id: number): UseQueryResult<Reply<'GET /api/booking/{id}/review'>> {
  return useQuery({
    queryKey: ['stay', id],
    queryFn: () => api('GET /api/booking/{id}/review', { params: { id } }),
  });
}

export function useDeleteReview(id: number): Action {
  const client = useQueryClient();
  const { confirm, toast } = useDialogs();
  return useAction({
    async send(_, { headers }) {
      const isSure = await confirm('후기를 삭제할까요?', {
        detail: '사진과 호스트 답글도 함께 지워지고, 이 예약에는 후기를 다시 쓸 수 없습니다.',
        okLabel: '삭제',
        danger: true,
      });
      if (isSure)
        toast((await api('DELETE /api/reviews/{id}', { params: { id }, headers })).message);
    },
    onError: (error) => toast(errorMessage(error), 'error'),
    onSettled: () => client.invalidateQueries(),
  });
}
