import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { type Reply, api, errorMessage } from '@workation/shared/client';
import type { NoticeTopic } from '@workation/shared/contracts/members';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';

const CHOICES_KEY = ['notification-choices'];

type Choices = Reply<'GET /api/member/notification-choices'>;
export type Channel = 'mail' | 'browser' | 'phone';

interface Flip {
  isOn: boolean;
  /** Off, on and off again are three presses, and the last must not join the first. */
  pressedAt: number;
}

export function useNotificationChoices(): UseQueryResult<Choices> {
  return useQuery({
    queryKey: CHOICES_KEY,
    queryFn: () => api('GET /api/member/notification-choices'),
  });
}

export function useSwitchChannel(topic: string, channel: Channel): Action<Flip, Choices> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useAction({
    // Each reply holds every choice, so they are sent in turn and the last one is the truth.
    scope: { id: 'notification-choices' },
    send: ({ isOn }) =>
      api('PUT /api/member/notification-choices/{topic}', {
        params: { topic: topic as NoticeTopic },
        body: { [channel]: isOn },
      }),
    onSuccess(choices) {
      client.setQueryData(CHOICES_KEY, choices);
      toast('알림 설정을 저장했습니다.');
    },
    onError: (error) => toast(errorMessage(error), 'error'),
  });
}
