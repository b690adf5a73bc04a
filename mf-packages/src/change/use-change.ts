import {
  type UseQueryResult,
  keepPreviousData,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type {
  BookingChange,
  ChangePreview,
  WantedStay,
} from '@workation/shared/contracts/bookings';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { bookingKey } from '../payment/use-booking-money';

export function useChangePreview(
  id: number,
  body: WantedStay | null,
): UseQueryResult<ChangePreview> {
  return useQuery({
    queryKey: [...bookingKey(id), 'change-preview', body],
    queryFn: () =>
      api('POST /api/booking/{id}/changes/preview', { params: { id }, body: body as WantedStay }),
    placeholderData: keepPreviousData,
    enabled: body !== null,
  });
}

/** Either press ends on the booking's own page. A refusal means that this one is out of date. */
function useOutcome(id: number, done: string) {
  const client = useQueryClient();
  const navigate = useNavigate();
  const { toast } = useDialogs();
  return {
    onError: () => client.invalidateQueries({ queryKey: bookingKey(id) }),
    async onSuccess(): Promise<void> {
      toast(done);
      await navigate(`/mypage/booking/${id}`, { replace: true });
    },
  };
}

export function useRequestChange(id: number): Action<{ stay: WantedStay; seen: ChangePreview }> {
  return useAction({
    ...useOutcome(id, '변경을 요청했습니다. 호스트가 답하면 알려 드립니다.'),
    subject: ({ stay }) => stay,
    send: ({ stay, seen }, { headers }) =>
      api('POST /api/booking/{id}/changes', {
        params: { id },
        headers,
        body: {
          ...stay,
          expectedTotal: seen.total,
          expectedDue: seen.due,
          expectedSubsidy: seen.subsidy?.after,
        },
      }),
  });
}

export function useWithdrawChange({ bookingId: id, id: changeId }: BookingChange): Action {
  return useAction({
    ...useOutcome(id, '변경 요청을 철회했습니다.'),
    send: (_: void, { headers }) =>
      api('POST /api/booking/{id}/changes/{changeId}/cancel', {
        params: { id, changeId },
        headers,
      }),
  });
}
