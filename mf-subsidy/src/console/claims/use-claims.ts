import { type UseQueryResult, keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Reply, type RequestOf, api, apiUrl } from '@workation/shared/client';
import type { Review } from '@workation/shared/contracts/subsidy/claims';
import { type Payouts, usePayouts } from '@workation/shared/lists/payouts';
import { type Change, useChange } from '../../stay/use-change';

export const QUEUE_PAGE_SIZE = 20;

interface QueueFilter {
  page: number;
  status?: string;
  programme?: string;
}

export function useQueue(
  filter: QueueFilter,
): UseQueryResult<Reply<'GET /api/console/subsidy/claims'>> {
  return useQuery({
    queryKey: ['claims', filter],
    queryFn: () =>
      api('GET /api/console/subsidy/claims', { query: { ...filter, size: QUEUE_PAGE_SIZE } }),
    placeholderData: keepPreviousData,
  });
}

export function paymentListUrl(programme: string | undefined): string {
  return apiUrl('GET /api/console/subsidy/payments', { query: { programme } });
}

/** Approved claims can be paid together, unless the rule no longer gives what was approved. */
export function useClaimPayouts(queue: ReturnType<typeof useQueue>): Payouts {
  const payable = (queue.data?.content ?? [])
    .map((claim) => ({ ...claim, amount: claim.approved ?? 0 }))
    .filter(({ status, amount, entitled }) => status === '승인' && amount <= (entitled ?? amount));
  return usePayouts({
    noun: '청구',
    payable,
    fileUrl: (query) => apiUrl('GET /api/console/subsidy/payments/transfer-file', { query }),
    markPaid: (items, { headers }) =>
      api('POST /api/console/subsidy/payments', { headers, body: { items } }),
    refresh: queue.refetch,
  });
}

export function useReview(id: string): UseQueryResult<Review> {
  return useQuery({
    queryKey: ['review', id],
    queryFn: () => api('GET /api/console/subsidy/claims/{id}', { params: { id } }),
  });
}

type Ruling = RequestOf<'POST /api/console/subsidy/claims/{id}/decision'>['body'];

export function useDecide(id: number): Change<Ruling> {
  return useChange((body, { headers }) =>
    api('POST /api/console/subsidy/claims/{id}/decision', { headers, params: { id }, body }),
  );
}
