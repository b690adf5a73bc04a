import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { BankAccount, Ledger } from '@workation/shared/contracts/payments';
import { bookingKey } from './use-booking-money';

export function useSaveRefundAccount(id: number): UseMutationResult<Ledger, Error, BankAccount> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body) => api('PUT /api/booking/{id}/refund-account', { params: { id }, body }),
    onSuccess: () => client.invalidateQueries({ queryKey: bookingKey(id) }),
  });
}
