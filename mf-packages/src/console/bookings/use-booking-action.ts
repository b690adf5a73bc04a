import { useQueryClient } from '@tanstack/react-query';
import { type RequestOf, api } from '@workation/shared/client';
import type { StaffBooking, StaffBookingRow } from '@workation/shared/contracts/bookings';
import { type Attempt, useAction } from '@workation/shared/forms/use-action';
import { useDialogs } from '@workation/shared/host';
import type { HeldRows } from '@workation/shared/lists/use-held-rows';
import { awaitsPayment } from '../../payment/use-booking-money';
import { STAFF_BOOKINGS_KEY } from './use-inbox';

export type BookingAction =
  | { kind: 'approve' }
  | { kind: 'reject'; reason: string }
  | { kind: 'cancel' | 'strike' | 'no-show'; reason: string; version: number | undefined }
  | ({ kind: 'refund' } & RequestOf<'POST /api/console/bookings/{id}/refund'>['body'])
  | { kind: 'extend'; until: string }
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
    case 'no-show': {
      const body = { reason: action.reason, version: action.version };
      return api('POST /api/console/bookings/{id}/no-show', { params, headers, body });
    }
    case 'refund':
      return api('POST /api/console/bookings/{id}/refund', { params, headers, body: action });
    case 'extend': {
      const body = { until: action.until };
      return api('POST /api/console/bookings/{id}/deadline', { params, headers, body });
    }
    case 'deposit': {
      const body = { amount: action.amount, notDue: action.notDue };
      return api('POST /api/console/bookings/{id}/deposit', { params, headers, body });
    }
  }
}

type Report = [label: string, toast: string];

const REPORTS: Record<Exclude<BookingAction['kind'], 'deposit'>, Report> = {
  approve: ['승인 완료', '예약을 승인했습니다.'],
  reject: ['반려 완료', '예약을 반려했습니다.'],
  cancel: ['취소 완료', '예약을 취소했습니다.'],
  strike: ['기록 지움', '입금 기록을 지웠습니다.'],
  'no-show': ['노쇼 처리', '노쇼로 처리했습니다.'],
  refund: ['환불 접수', '환불을 접수했습니다.'],
  extend: ['기한 연장', '결제 기한을 연장했습니다.'],
};

function report(action: BookingAction, before: StaffBookingRow, after: StaffBooking): Report {
  if (action.kind !== 'deposit') return REPORTS[action.kind];
  if (action.notDue || awaitsPayment(after)) {
    return ['환불 대상', '결제로 처리하지 않고 환불 대상으로 기록했습니다.'];
  }
  return ['입금 기록 완료', `입금을 확인해 예약이 ${before.change ? '변경' : '확정'}되었습니다.`];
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
      const [label, message] = report(action, booking, row);
      toast(message);
      return { label, row };
    });
  return { act, isPending };
}
