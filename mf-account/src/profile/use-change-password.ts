import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';

type Passwords = RequestOf<'PUT /api/member/profile/password'>['body'];

export function useChangePassword(): UseMutationResult<{ message: string }, Error, Passwords> {
  return useMutation({ mutationFn: (body) => api('PUT /api/member/profile/password', { body }) });
}
