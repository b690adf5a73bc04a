import {
  type InfiniteData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { type Reply, type RequestOf, api } from '@workation/shared/client';
import type { BookingDetail, BookingSummary } from '@workation/shared/contracts/bookings/replies';
import { type Action, useAction } from '@workation/shared/forms/use-action';

/** How often a page asks whether the host has answered, or money has moved. */
const WAITING_REFRESH_MS = 10_000;

const isWaiting = (booking?: BookingSummary): boolean =>
  Boolean(booking?.deadline ?? booking?.change) || booking?.status === '환불대기';

type BookingPage = Reply<'GET /api/member/bookings'>;

interface BookingList {
  bookings: BookingSummary[];
  total: number;
}

/** A booking that moved while the pages were read may be on two of them. */
function joinPages({ pages }: InfiniteData<BookingPage>): BookingList {
  const byId = new Map(pages.flatMap(({ content }) => content).map((one) => [one.id, one]));
  return { bookings: [...byId.values()], total: pages.at(-1)?.totalElements ?? 0 };
}

export function useBookings(): UseInfiniteQueryResult<BookingList> {
  return useInfiniteQuery({
    queryKey: ['bookings', 'pages'],
    queryFn: ({ pageParam: page }) => api('GET /api/member/bookings', { query: { page } }),
    initialPageParam: 0,
    getNextPageParam: ({ last }, pages) => (last ? undefined : pages.length),
    select: joinPages,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) =>
      state.data?.pages.some(({ content }) => content.some(isWaiting)) ? WAITING_REFRESH_MS : false,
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

export function useEditContact(
  id: number,
): Action<RequestOf<'PUT /api/booking/{id}/contact'>['body']> {
  const client = useQueryClient();
  return useAction({
    send: (body, { headers }) =>
      api('PUT /api/booking/{id}/contact', { params: { id }, body, headers }),
    onSettled: () => client.invalidateQueries({ queryKey: ['bookings'] }),
  });
}
