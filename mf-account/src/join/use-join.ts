import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';

type JoinBody = RequestOf<'POST /api/auth/join'>['body'];

export function useJoin(): UseMutationResult<unknown, Error, JoinBody> {
  return useMutation({ mutationFn: (body) => api('POST /api/auth/join', { body }) });
}
