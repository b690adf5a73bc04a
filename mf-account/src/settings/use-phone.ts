import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { PhoneState } from '@workation/shared/contracts/members/phone';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { PROFILE_KEY } from '../profile/use-profile';

const PHONE_KEY = ['phone'];

export function usePhone(): UseQueryResult<PhoneState> {
  return useQuery({ queryKey: PHONE_KEY, queryFn: () => api('GET /api/member/phone') });
}

export function useSendCode(): Action<string> {
  return useAction({
    send: (phoneNum, { headers }) =>
      api('POST /api/member/phone/code', { body: { phoneNum }, headers }),
  });
}

/** `sentAt` tells the same digits apart when they are tried again, against a newer code. */
export function useConfirmCode(): Action<{ code: string; sentAt: number }> {
  const client = useQueryClient();
  return useAction({
    send: ({ code }, { headers }) =>
      api('POST /api/member/phone/confirm', { body: { code }, headers }),
    // After a refusal too, since another tab may have used the code.
    onSettled: () =>
      Promise.all(
        [PHONE_KEY, PROFILE_KEY].map((queryKey) => client.invalidateQueries({ queryKey })),
      ),
  });
}
