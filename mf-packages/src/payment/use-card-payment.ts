import { useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { CardOrder } from '@workation/shared/contracts/payments';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { useHref } from '@workation/shared/host';
import { useEffect } from 'react';
import { openTossWindow } from './toss-window';
import { bookingKey } from './use-booking-money';

export function useCardPayment(id: number): Action<void, CardOrder> {
  const client = useQueryClient();
  const returnPath = useHref(`/booking/${id}/pay`);
  const payment = useAction({
    send: (_: void, { headers }) =>
      api('POST /api/booking/{id}/card/order', { params: { id }, headers }),
    // Not part of the send, whose key must be spent by now: after Back, a press is a new order.
    onSuccess: (order) => openTossWindow(order, returnPath),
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
