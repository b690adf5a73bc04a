import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { BookingDetail, BookingSummary } from '@workation/shared/contracts/bookings/replies';

/** How often a page asks whether the host has answered, or money has moved. */
const WAITING_REFRESH_MS = 10_000;

const isWaiting = (booking?: BookingSummary): boolean =>
  Boolean(booking?.deadline) || booking?.status === '환불대기';

export function useBookings(): UseQueryResult<BookingSummary[]> {
  return useQuery({
    queryKey: ['bookings'],
    queryFn: () => api('GET /api/booking'),
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => (state.data?.some(isWaiting) ? WAITING_REFRESH_MS : false),
  });
}

export function useBooking(id: string): UseQueryResult<BookingDetail> {
  return useQuery({
    queryKey: ['bookings', id],
    queryFn: () => api('GET /api/booking/{id}', { params: { id } }),
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => (isWaiting(state.data) ? WAITING_REFRESH_MS : false),
  });
}
