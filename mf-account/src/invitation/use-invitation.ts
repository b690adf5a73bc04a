import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { type Reply, api } from '@workation/shared/client';

export type Invitation = Reply<'GET /api/auth/invitation'>;

export function useInvitation(token: string): UseQueryResult<Invitation> {
  return useQuery({
    queryKey: ['invitation', token],
    queryFn: () => api('GET /api/auth/invitation', { query: { token } }),
  });
}

export function useAcceptInvitation(
  token: string,
): UseMutationResult<{ message: string }, Error, { name?: string; userPwd?: string }> {
  return useMutation({
    mutationFn: (account) => api('POST /api/auth/invitation', { body: { token, ...account } }),
  });
}
