import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { BookingSummary, RefundPreview } from '@workation/shared/contracts/bookings';
import { bookingKey } from '../payment/use-booking-money';

export function useRefundPreview({ id, status }: BookingSummary): UseQueryResult<RefundPreview> {
  return useQuery({
    queryKey: [...bookingKey(id), 'refund', status],
    queryFn: () => api('GET /api/booking/{id}/refund', { params: { id } }),
    // A deposit that is recorded meanwhile must not unmount the form and lose what was typed.
    placeholderData: (earlier) => earlier,
  });
}
