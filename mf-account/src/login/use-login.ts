import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import { useNavigate, useUser } from '@workation/shared/host';

type Credentials = RequestOf<'POST /api/auth/login'>['body'];

/** Logs in and goes to `next`. A change of member remounts the page, so the hook itself moves on. */
export function useLogin(next: string): UseMutationResult<unknown, Error, Credentials> {
  const { signIn } = useUser();
  const navigate = useNavigate();
  return useMutation({
    mutationFn: async (body) => signIn((await api('POST /api/auth/login', { body })).accessToken),
    onSuccess: () => navigate(next, { replace: true }),
  });
}
