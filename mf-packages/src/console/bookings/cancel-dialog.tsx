import type { StaffBooking } from '@workation/shared/contracts/bookings';
import { formatWon } from '@workation/shared/rules/price';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import { ReasonDialog } from '@workation/shared/forms/reason-dialog';

/** What a cancellation or a strike acts on. A row of the inbox has none of it. */
export type Stakes = Pick<
  StaffBooking,
  'used' | 'version' | 'cardConfirming' | 'netPaid' | 'noShowRefund' | 'extendableTo'
>;

export interface StakesDialogProps {
  booking: Pick<StaffBooking, 'id' | 'status' | 'totalPrice'> & Stakes;
  send(reason: string, version: number | undefined): Promise<unknown>;
  onClose(): void;
}

export function UsedNote({ used = [] }: Stakes): ReactNode {
  return used.length > 0 && <Callout tone="warning">이미 이용한 내역: {used.join(', ')}</Callout>;
}

function aboutMoney(booking: StakesDialogProps['booking']): string {
  const { status, totalPrice, netPaid = totalPrice, cardConfirming } = booking;
  if (status === '결제완료') return `결제한 ${formatWon(netPaid)}이 전액 환불됩니다.`;
  if (cardConfirming) return '확인 중인 카드 결제가 있으며, 승인되면 전액 환불됩니다.';
  return status === '승인대기' || status === '결제대기'
    ? '결제 전이라 환불할 금액은 없습니다.'
    : '';
}

export function CancelDialog({ booking, ...dialog }: StakesDialogProps): ReactNode {
  return (
    <ReasonDialog
      {...dialog}
      title={`예약 ${booking.id}번 취소`}
      label="취소 사유"
      submitLabel="취소하기"
      version={booking.version}
    >
      <p>{aboutMoney(booking)} 사유는 예약자에게 전달되고, 객실은 바로 다시 판매됩니다.</p>
      <UsedNote used={booking.used} />
    </ReasonDialog>
  );
}
