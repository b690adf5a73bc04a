import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { Payment } from '@workation/shared/contracts/payments';
import { PROVIDER_POLL_MS } from './use-booking-money';

/** Confirming is safe to repeat, so it doubles as the poll for an outcome that is still unknown. */
export function useCardConfirmation(
  id: string,
  returned: URLSearchParams,
): UseQueryResult<Payment> {
  const body = {
    paymentKey: returned.get('paymentKey') ?? '',
    orderId: returned.get('orderId') ?? '',
    amount: returned.get('amount') ?? '',
  };
  return useQuery({
    queryKey: ['card-confirmation', id, body],
    queryFn: () => api('POST /api/booking/{id}/card/confirm', { params: { id }, body }),
    refetchInterval: ({ state }) => state.data?.status === 'CONFIRMING' && PROVIDER_POLL_MS,
  });
}
