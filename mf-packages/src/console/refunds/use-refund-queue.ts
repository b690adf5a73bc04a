import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

const QUEUE_KEY = ['console', 'refunds'];
export const QUEUE_PAGE_SIZE = 20;

export function useRefundQueue(
  status: 'PENDING' | 'DONE',
  page: number,
): UseQueryResult<Reply<'GET /api/console/refunds'>> {
  return useQuery({
    queryKey: [...QUEUE_KEY, status, page],
    queryFn: () =>
      api('GET /api/console/refunds', { query: { status, page, size: QUEUE_PAGE_SIZE } }),
  });
}

type Settlement = { kind: 'complete' } | { kind: 'void'; reason: string };

export function useSettleRefund(id: number): Action<Settlement> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  const params = { id };
  return useAction({
    send: (settlement) =>
      settlement.kind === 'void'
        ? api('POST /api/console/refunds/{id}/void', {
            params,
            body: { reason: settlement.reason },
          })
        : api('POST /api/console/refunds/{id}/complete', { params }),
    onSuccess({ message }) {
      toast(message);
      return client.invalidateQueries({ queryKey: QUEUE_KEY });
    },
  });
}
