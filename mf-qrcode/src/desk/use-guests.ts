import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import type { MissingOut } from '@workation/shared/contracts/checkins/replies';
import { DESK } from './use-desk';

/** The desk stays open all day, while guests pay and days turn. */
const REFRESH_MS = 60_000;

export function useGuests(q: string): UseQueryResult<Reply<'GET /api/console/desk/bookings'>> {
  return useQuery({
    queryKey: ['guests', q],
    queryFn: () => api('GET /api/console/desk/bookings', { query: { q } }),
    refetchInterval: REFRESH_MS,
  });
}

export function useMissingOuts(): UseQueryResult<MissingOut[]> {
  return useQuery({
    queryKey: [DESK, 'missing-outs'],
    queryFn: () => api('GET /api/console/desk/missing-outs'),
    refetchInterval: REFRESH_MS,
  });
}
