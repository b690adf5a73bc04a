import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';

export function useResetLink(token: string): UseQueryResult<{ userId: string }> {
  return useQuery({
    queryKey: ['reset-link', token],
    queryFn: () => api('GET /api/auth/password/reset', { query: { token } }),
  });
}

export function useResetPassword(token: string): Action<string, { message: string }> {
  return useAction({
    send: (newPassword) => api('POST /api/auth/password/reset', { body: { token, newPassword } }),
  });
}
