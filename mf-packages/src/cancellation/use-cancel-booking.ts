import { useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { BankAccount } from '@workation/shared/contracts/payments';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs, useNavigate } from '@workation/shared/host';
import { bookingKey } from '../payment/use-booking-money';

interface Cancellation {
  reason: string;
  expectedRefund: number;
  expectedUnpaid: boolean;
  account: BankAccount | null;
}

/** The account goes first, so that a mistyped one stops the cancellation rather than the refund. */
export function useCancelBooking(id: number): Action<Cancellation> {
  const client = useQueryClient();
  const navigate = useNavigate();
  const { toast } = useDialogs();
  return useAction({
    async send({ account, ...body }, { headers }) {
      const params = { id };
      if (account) await api('PUT /api/booking/{id}/refund-account', { params, body: account });
      return (await api('POST /api/booking/{id}/cancel', { params, headers, body })).refundAmount;
    },
    onError: () => client.invalidateQueries({ queryKey: bookingKey(id) }),
    async onSuccess(refundAmount) {
      client.removeQueries({ queryKey: bookingKey(id) });
      toast('예약을 취소했습니다.');
      await navigate(refundAmount > 0 ? `/booking/${id}/pay` : `/mypage/booking/${id}`, {
        replace: true,
      });
    },
  });
}
