import { type UseQueryResult, keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Reply, type RequestOf, api, apiUrl } from '@workation/shared/client';
import type { Review } from '@workation/shared/contracts/subsidy/claims';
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
