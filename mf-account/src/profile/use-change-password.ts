import { type RequestOf, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';

export type Passwords = RequestOf<'PUT /api/member/profile/password'>['body'];

export function useChangePassword(): Action<Passwords, { message: string }> {
  return useAction({
    send: (body, { headers }) => api('PUT /api/member/profile/password', { body, headers }),
  });
}
