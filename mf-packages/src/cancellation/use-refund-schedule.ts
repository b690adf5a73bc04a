import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { RefundSchedule } from '@workation/shared/contracts/bookings';
import type { Day } from '@workation/shared/rules/dates';

export interface PlannedStay {
  startDate: Day;
  endDate: Day;
  subtotal: number;
  surcharge: number;
}

export function useRefundSchedule(stay: PlannedStay): UseQueryResult<RefundSchedule> {
  return useQuery({
    queryKey: ['refund-schedule', stay],
    queryFn: () => api('GET /api/refund-schedule', { query: stay }),
  });
}
