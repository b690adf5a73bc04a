import { useQueryClient } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { StaffBooking, StaffBookingRow } from '@workation/shared/contracts/bookings';
import { type Attempt, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import type { HeldRows } from '@workation/shared/lists/use-held-rows';
import { STAFF_BOOKINGS_KEY } from './use-inbox';

export type BookingAction =
  | { kind: 'approve' }
  | { kind: 'reject'; reason: string }
  | { kind: 'cancel' | 'strike'; reason: string; version: number | undefined }
  | { kind: 'deposit'; amount: string; notDue: boolean };

function send(id: number, action: BookingAction, { headers }: Attempt): Promise<StaffBooking> {
  const params = { id };
  switch (action.kind) {
    case 'approve':
      return api('POST /api/console/bookings/{id}/approve', { params, headers });
    case 'reject': {
      const body = { reason: action.reason };
      return api('POST /api/console/bookings/{id}/reject', { params, headers, body });
    }
    case 'cancel': {
      const body = { reason: action.reason, version: action.version };
      return api('POST /api/console/bookings/{id}/cancel', { params, headers, body });
    }
    case 'strike': {
      const body = { reason: action.reason, version: action.version };
      return api('POST /api/console/bookings/{id}/deposit/strike', { params, headers, body });
    }
    case 'deposit': {
      const body = { amount: action.amount, notDue: action.notDue };
      return api('POST /api/console/bookings/{id}/deposit', { params, headers, body });
    }
  }
}

const DECISIONS = { approve: '승인', reject: '반려', cancel: '취소' };

function report(action: BookingAction, { status }: StaffBooking): [label: string, toast: string] {
  if (action.kind === 'strike') return ['기록 지움', '입금 기록을 지웠습니다.'];
  if (action.kind !== 'deposit') {
    const verb = DECISIONS[action.kind];
    return [`${verb} 완료`, `예약을 ${verb}했습니다.`];
  }
  return status === '결제완료' && !action.notDue
    ? ['입금 기록 완료', '입금을 확인해 예약이 확정되었습니다.']
    : ['환불 대상', '결제로 처리하지 않고 환불 대상으로 기록했습니다.'];
}

interface BookingActor {
  act(action: BookingAction): Promise<void>;
  isPending: boolean;
}

export function useBookingAction(
  booking: StaffBookingRow,
  held: HeldRows<StaffBookingRow>,
): BookingActor {
  const client = useQueryClient();
  const { toast } = useDialogs();
  const { mutateAsync, isPending } = useAction({
    send: (action: BookingAction, attempt) => send(booking.id, action, attempt),
    // An amount that is retyped after a lost reply is still the same deposit.
    subject: ({ kind }) => kind,
    onSettled: () => void client.invalidateQueries({ queryKey: STAFF_BOOKINGS_KEY }),
  });
  const act = (action: BookingAction): Promise<void> =>
    held.handle(booking, async () => {
      const row = await mutateAsync(action);
      const [label, message] = report(action, row);
      toast(message);
      return { label, row };
    });
  return { act, isPending };
}
