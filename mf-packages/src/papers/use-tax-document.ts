import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { OwnTaxDocument, TaxRequest } from '@workation/shared/contracts/papers';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import { bookingKey } from '../payment/use-booking-money';

const keyOf = (id: string): string[] => [...bookingKey(id), 'tax-document'];

export function useTaxDocument(id: string): UseQueryResult<OwnTaxDocument> {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: () => api('GET /api/booking/{id}/tax-document', { params: { id } }),
  });
}

/** Null withdraws the request. */
export function useTaxRequest(id: string): Action<TaxRequest | null> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  const params = { id };
  return useAction({
    send: (body, { headers }) =>
      body
        ? api('PUT /api/booking/{id}/tax-document', { params, headers, body })
        : api('DELETE /api/booking/{id}/tax-document', { params, headers }),
    onSuccess: (_, body) =>
      toast(body ? '신청했습니다. 발급되면 알려 드립니다.' : '신청을 철회했습니다.'),
    onSettled: () => void client.invalidateQueries({ queryKey: keyOf(id) }),
  });
}
