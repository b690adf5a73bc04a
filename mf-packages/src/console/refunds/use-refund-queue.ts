import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import type { QueuedRefund } from '@workation/shared/contracts/payments';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import type { HeldRows } from '@workation/shared/lists/use-held-rows';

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

type Settlement =
  { kind: 'complete'; version: number | undefined } | { kind: 'void'; reason: string };

const RESULTS = {
  complete: { label: '처리 완료', status: 'DONE' },
  void: { label: '기록 지움', status: 'VOID' },
};

interface Settler {
  settle(settlement: Settlement): Promise<void>;
  isPending: boolean;
}

export function useCheckDeposit(): Action<number> {
  const client = useQueryClient();
  return useAction({
    send: (id, { headers }) =>
      api('POST /api/console/deposits/{id}/check', { params: { id }, headers }),
    onSettled: () => client.invalidateQueries({ queryKey: QUEUE_KEY }),
  });
}

export function useSettleRefund(refund: QueuedRefund, held: HeldRows<QueuedRefund>): Settler {
  const client = useQueryClient();
  const { toast } = useDialogs();
  const params = { id: refund.id };
  const { mutateAsync, isPending } = useAction({
    send: (settlement: Settlement, { headers }) =>
      settlement.kind === 'void'
        ? api('POST /api/console/refunds/{id}/void', {
            params,
            headers,
            body: { reason: settlement.reason },
          })
        : api('POST /api/console/refunds/{id}/complete', {
            params,
            headers,
            body: { version: settlement.version },
          }),
    onSuccess: ({ message }) => toast(message),
    onSettled: () => void client.invalidateQueries({ queryKey: QUEUE_KEY }),
  });
  const settle = (settlement: Settlement): Promise<void> =>
    held.handle(refund, async () => {
      await mutateAsync(settlement);
      const { label, status } = RESULTS[settlement.kind];
      return { label, row: { ...refund, status } };
    });
  return { settle, isPending };
}
