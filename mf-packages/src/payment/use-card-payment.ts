import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import { useEffect } from 'react';
import { openTossWindow } from './toss-window';
import { bookingKey } from './use-booking-money';

export function useCardPayment(id: number): UseMutationResult<void, Error, void> {
  const client = useQueryClient();
  const payment = useMutation({
    async mutationFn() {
      const order = await api('POST /api/booking/{id}/card/order', { params: { id } });
      await openTossWindow(order, `/booking/${id}/pay`);
    },
    onError: () => client.invalidateQueries({ queryKey: bookingKey(id) }),
  });

  // Going back from the payment window restores this page as it was left: still busy.
  const { reset } = payment;
  useEffect(() => {
    window.addEventListener('pageshow', reset);
    return () => window.removeEventListener('pageshow', reset);
  }, [reset]);
  return payment;
}
