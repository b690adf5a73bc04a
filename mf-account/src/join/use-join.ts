import { type RequestOf, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';

type JoinBody = RequestOf<'POST /api/auth/join'>['body'];

export function useJoin(): Action<JoinBody> {
  return useAction({ send: (body, { headers }) => api('POST /api/auth/join', { body, headers }) });
}
