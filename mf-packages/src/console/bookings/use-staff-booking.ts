import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { StaffBooking } from '@workation/shared/contracts/bookings';
import type { Ledger } from '@workation/shared/contracts/payments';
import { pollInterval } from '../../payment/use-booking-money';
import { STAFF_BOOKINGS_KEY } from './use-inbox';

export function useStaffBooking(id: string): UseQueryResult<[StaffBooking, Ledger]> {
  const params = { id };
  return useQuery({
    queryKey: [...STAFF_BOOKINGS_KEY, id],
    queryFn: () =>
      Promise.all([
        api('GET /api/console/bookings/{id}', { params }),
        api('GET /api/console/bookings/{id}/payments', { params }),
      ]),
    refetchOnWindowFocus: true,
    refetchInterval: ({ state: { data } }) => !!data && pollInterval(data[0], data[1]),
  });
}
