import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { api, hasErrorCode } from '@workation/shared/client';
import { RESEND_COOLDOWN_SECONDS } from '@workation/shared/rules/account';
import { useCooldown } from '../entry/use-cooldown';

export function useResend(): {
  resend: UseMutationResult<unknown, Error, string>;
  secondsLeft: number;
} {
  const { secondsLeft, start } = useCooldown();
  const resend = useMutation({
    mutationFn: (userId: string) => api('POST /api/auth/resend', { query: { userId } }),
    onSuccess: () => start(RESEND_COOLDOWN_SECONDS),
    onError(error) {
      if (hasErrorCode(error, 'AUTH-4004')) start(Number(error.details.retryAfter));
    },
  });
  return { resend, secondsLeft };
}
