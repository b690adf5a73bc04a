import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';

export type ResetLink = Reply<'GET /api/auth/password/reset'>;

export function useResetLink(token: string): UseQueryResult<ResetLink> {
  return useQuery({
    queryKey: ['reset-link', token],
    queryFn: () => api('GET /api/auth/password/reset', { query: { token } }),
  });
}

export function useResetPassword(
  token: string,
): Action<{ newPassword: string; name?: string }, { message: string }> {
  return useAction({
    send: (account, { headers }) =>
      api('POST /api/auth/password/reset', { body: { token, ...account }, headers }),
  });
}
