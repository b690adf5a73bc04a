import { api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';

export function useForgotPassword(): Action<string, { message: string }> {
  return useAction({
    send: (userId) => api('POST /api/auth/password/forgot', { body: { userId } }),
  });
}
