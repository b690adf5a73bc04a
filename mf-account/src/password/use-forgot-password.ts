import { api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useNext } from '../entry/use-next';

export function useForgotPassword(): Action<string, { message: string }> {
  const { nextToMail: next } = useNext();
  return useAction({
    send: (userId) => api('POST /api/auth/password/forgot', { body: { userId, next } }),
  });
}
