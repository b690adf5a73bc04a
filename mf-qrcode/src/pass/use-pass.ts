import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api, hasErrorCode } from '@workation/shared/client';
import type { Pass } from '@workation/shared/contracts/checkins/replies';

/** Soon enough that a guest at the desk sees the scan appear. A hidden tab does not ask. */
const REFRESH_MS = 3000;

/** The server has said that this pass will never work, as opposed to not having answered. */
export function isVoid(error: unknown): boolean {
  return hasErrorCode(error, 'CHECKIN-0001', 'CHECKIN-0003', 'CHECKIN-0013', 'COMMON-0002');
}

export function usePass(code: string): UseQueryResult<Pass> {
  return useQuery({
    queryKey: ['pass', code],
    queryFn: () => api('GET /api/qr', { query: { code } }),
    refetchInterval: ({ state }) => (state.data && !isVoid(state.error) ? REFRESH_MS : false),
    refetchOnWindowFocus: true,
  });
}
