import { formatWon } from '@workation/shared/rules/price';
import type { ReactNode } from 'react';
import { type StakesDialogProps, UsedNote } from './cancel-dialog';
import { ReasonDialog } from '@workation/shared/forms/reason-dialog';

export function StrikeDialog({ booking, ...dialog }: StakesDialogProps): ReactNode {
  return (
    <ReasonDialog
      {...dialog}
      title={`예약 ${booking.id}번 입금 기록 지우기`}
      label="사유"
      submitLabel="기록 지우기"
      version={booking.version}
    >
      <p>
        {formatWon(booking.totalPrice)} 입금이 이 예약의 것이 아닐 때만 지워 주세요.{' '}
        {['환불대기', '취소'].includes(booking.status)
          ? '예약은 취소된 그대로이고, 환불은 보내지 않습니다.'
          : '예약은 결제대기로 돌아가고, 다시 결제할 때까지 QR 패스를 쓸 수 없습니다.'}{' '}
        사유는 예약자와 호스트에게 전달됩니다.
      </p>
      <UsedNote used={booking.used} />
    </ReasonDialog>
  );
}
