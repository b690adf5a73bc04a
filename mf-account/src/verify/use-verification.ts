import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api, hasErrorCode } from '@workation/shared/client';

export function useVerification(token: string): UseQueryResult<{ next?: string }> {
  return useQuery({
    queryKey: ['verification', token],
    queryFn: () =>
      api('GET /api/auth/verify', { query: { token } }).catch((error: unknown) => {
        // A mail scanner may have opened the link first.
        if (!hasErrorCode(error, 'AUTH-4003')) throw error;
        return error.details as { next?: string };
      }),
    staleTime: Infinity,
  });
}
