import { type RequestOf, api } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useNavigate, useUser } from '@workation/shared/host';

/** `path` is where to go when the visitor was going nowhere. */
export type Login = Action<RequestOf<'POST /api/auth/login'>['body'] & { path?: string }>;

/** Logs in and goes to `next`. A change of member remounts the page, so the hook itself moves on. */
export function useLogin(next: string): Login {
  const { signIn } = useUser();
  const navigate = useNavigate();
  return useAction({
    async send({ userId, userPwd }) {
      const body = { userId, userPwd };
      await signIn((await api('POST /api/auth/login', { body })).accessToken);
    },
    onSuccess: (_, { path = '/' }) => navigate(next === '/' ? path : next, { replace: true }),
  });
}
