import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { api } from '@workation/shared/client';

export function useForgotPassword(): UseMutationResult<{ message: string }, Error, string> {
  return useMutation({
    mutationFn: (userId) => api('POST /api/auth/password/forgot', { body: { userId } }),
  });
}
