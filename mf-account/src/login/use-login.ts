import { type RequestOf, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useNavigate, useUser } from '@workation/shared/host';

export type Login = Action<RequestOf<'POST /api/auth/login'>['body']>;

/** Logs in and goes to `next`. A change of member remounts the page, so the hook itself moves on. */
export function useLogin(next: string): Login {
  const { signIn } = useUser();
  const navigate = useNavigate();
  return useAction({
    send: async (body) => signIn((await api('POST /api/auth/login', { body })).accessToken),
    onSuccess: () => navigate(next, { replace: true }),
  });
}
