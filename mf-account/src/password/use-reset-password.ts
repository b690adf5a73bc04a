import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { api } from '@workation/shared/client';

export function useResetLink(token: string): UseQueryResult<{ userId: string }> {
  return useQuery({
    queryKey: ['reset-link', token],
    queryFn: () => api('GET /api/auth/password/reset', { query: { token } }),
  });
}

export function useResetPassword(
  token: string,
): UseMutationResult<{ message: string }, Error, string> {
  return useMutation({
    mutationFn: (newPassword) =>
      api('POST /api/auth/password/reset', { body: { token, newPassword } }),
  });
}
