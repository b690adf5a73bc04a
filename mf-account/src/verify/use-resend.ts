import { api, hasErrorCode } from '@workation/shared/client';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { RESEND_COOLDOWN_SECONDS } from '@workation/shared/rules/account';
import { useCooldown } from '../entry/use-cooldown';
import { useNext } from '../entry/use-next';

export function useResend(): {
  resend: Action<string>;
  secondsLeft: number;
} {
  const { secondsLeft, start } = useCooldown();
  const { nextToMail: next } = useNext();
  const resend = useAction({
    send: (userId: string, { headers }) =>
      api('POST /api/auth/resend', { query: { userId, next }, headers }),
    onSuccess: () => start(RESEND_COOLDOWN_SECONDS),
    onError(error) {
      if (hasErrorCode(error, 'AUTH-4004')) start(Number(error.details.retryAfter));
    },
  });
  return { resend, secondsLeft };
}
