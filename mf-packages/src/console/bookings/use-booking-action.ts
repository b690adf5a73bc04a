import { useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { StaffBooking } from '@workation/shared/contracts/bookings';
import { type Action, type Attempt, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import { STAFF_BOOKINGS_KEY } from './use-inbox';

export type BookingAction =
  | { kind: 'approve' }
  | { kind: 'reject' | 'cancel'; reason: string }
  | { kind: 'deposit'; amount: string; notDue: boolean };

function send(id: number, action: BookingAction, { headers }: Attempt): Promise<StaffBooking> {
  const params = { id };
  switch (action.kind) {
    case 'approve':
      return api('POST /api/console/bookings/{id}/approve', { params });
    case 'reject':
      return api('POST /api/console/bookings/{id}/reject', {
        params,
        body: { reason: action.reason },
      });
    case 'cancel':
      return api('POST /api/console/bookings/{id}/cancel', {
        params,
        body: { reason: action.reason },
      });
    case 'deposit': {
      const { amount, notDue } = action;
      return api('POST /api/console/bookings/{id}/deposit', {
        params,
        headers,
        body: { amount, notDue },
      });
    }
  }
}

function report(action: BookingAction, { status }: StaffBooking): string {
  if (action.kind !== 'deposit') {
    return `예약을 ${{ approve: '승인', reject: '반려', cancel: '취소' }[action.kind]}했습니다.`;
  }
  return status === '결제완료' && !action.notDue
    ? '입금을 확인해 예약이 확정되었습니다.'
    : '결제로 처리하지 않고 환불 대상으로 기록했습니다.';
}

export function useBookingAction(id: number): Action<BookingAction> {
  const client = useQueryClient();
  const { toast } = useDialogs();
  const refresh = (): void => void client.invalidateQueries({ queryKey: STAFF_BOOKINGS_KEY });
  return useAction({
    send: (action, attempt) => send(id, action, attempt),
    // An amount that is retyped after a lost reply is still the same deposit.
    subject: ({ kind }) => kind,
    onSuccess(booking, action) {
      toast(report(action, booking));
      refresh();
    },
    // Any other refusal shows in a dialog, which a refreshed list could take away with its row.
    onError: (_, { kind }) => kind === 'approve' && refresh(),
  });
}
