import { errorMessage } from '@workation/shared/client';
import type { StaffBookingRow } from '@workation/shared/contracts/bookings';
import { useDialogs } from '@workation/shared/host';
import { RowOutcome } from '@workation/shared/lists/row-outcome';
import type { HeldRows } from '@workation/shared/lists/use-held-rows';
import { mayMove } from '@workation/shared/rules/booking-status';
import { formatWon } from '@workation/shared/rules/price';
import { Button, type ButtonLook } from '@workation/shared/ui/button';
import { type ReactNode, useState } from 'react';
import styles from './bookings.module.css';
import { DepositDialog } from './deposit-dialog';
import { ReasonDialog } from './reason-dialog';
import { useBookingAction } from './use-booking-action';

type Dialog = 'reject' | 'cancel' | 'deposit' | 'stray-deposit';

interface BookingActionsProps {
  booking: StaffBookingRow;
  held: HeldRows<StaffBookingRow>;
  /** An inbox row offers only the next step. */
  compact?: boolean;
}

export function BookingActions({ booking, held, compact }: BookingActionsProps): ReactNode {
  const { id, status, totalPrice } = booking;
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const { act, isPending } = useBookingAction(booking, held);
  const outcome = held.outcomeOf(booking);
  const { alert } = useDialogs();
  const size = compact ? 'small' : 'medium';

  const close = (): void => setDialog(null);
  const approve = (): void =>
    void act({ kind: 'approve' }).catch((error: unknown) => alert(errorMessage(error)));
  const opener = (
    opens: Dialog,
    label: string,
    variant: ButtonLook['variant'] = 'secondary',
  ): ReactNode => (
    <Button size={size} variant={variant} onClick={() => setDialog(opens)}>
      {label}
    </Button>
  );
  const notDue = dialog === 'stray-deposit';
  const verb = dialog === 'reject' ? '반려' : '취소';

  const buttons = (
    <>
      {!compact &&
        status !== '승인대기' &&
        status !== '결제대기' &&
        opener('stray-deposit', '추가 입금 기록')}
      {!compact && mayMove(status, '취소') && opener('cancel', '예약 취소')}
      {mayMove(status, '반려') && opener('reject', '반려')}
      {mayMove(status, '결제대기') && (
        <Button size={size} busy={isPending} onClick={approve}>
          승인
        </Button>
      )}
      {mayMove(status, '결제완료') && opener('deposit', '입금 확인', 'primary')}
    </>
  );

  return (
    <div className={styles.actions}>
      {outcome ? <RowOutcome {...outcome} /> : buttons}
      {(dialog === 'deposit' || dialog === 'stray-deposit') && (
        <DepositDialog
          booking={booking}
          notDue={notDue}
          send={(amount) => act({ kind: 'deposit', amount, notDue })}
          onClose={close}
        />
      )}
      {(dialog === 'reject' || dialog === 'cancel') && (
        <ReasonDialog
          title={`예약 ${id}번 ${verb}`}
          label={`${verb} 사유`}
          submitLabel={`${verb}하기`}
          send={(reason) => act({ kind: dialog, reason })}
          onClose={close}
        >
          {status === '결제완료' && `결제한 ${formatWon(totalPrice)}이 전액 환불됩니다. `}
          사유는 예약자에게 전달되고, 객실은 바로 다시 판매됩니다.
        </ReasonDialog>
      )}
    </div>
  );
}
