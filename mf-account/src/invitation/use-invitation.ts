import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';

export type Invitation = Reply<'GET /api/auth/invitation'>;

export function useInvitation(token: string): UseQueryResult<Invitation> {
  return useQuery({
    queryKey: ['invitation', token],
    queryFn: () => api('GET /api/auth/invitation', { query: { token } }),
  });
}

export function useAcceptInvitation(
  token: string,
): Action<{ name?: string; userPwd?: string }, { message: string }> {
  return useAction({
    send: (account, { headers }) =>
      api('POST /api/auth/invitation', { body: { token, ...account }, headers }),
  });
}
