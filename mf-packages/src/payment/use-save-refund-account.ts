import { useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { BankAccount } from '@workation/shared/contracts/payments';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import { bookingKey } from './use-booking-money';

export function useSaveRefundAccount(id: number): Action<BankAccount> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  return useAction({
    send: (body) => api('PUT /api/booking/{id}/refund-account', { params: { id }, body }),
    async onSuccess() {
      await client.invalidateQueries({ queryKey: bookingKey(id) });
      toast('환불 계좌를 저장했습니다.');
    },
  });
}
