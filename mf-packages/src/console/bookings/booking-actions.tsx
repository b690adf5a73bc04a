import { errorMessage } from '@workation/shared/client';
import type { StaffBookingRow } from '@workation/shared/contracts/bookings';
import { useDialogs } from '@workation/shared/host';
import { RowOutcome } from '@workation/shared/lists/row-outcome';
import type { HeldRows } from '@workation/shared/lists/use-held-rows';
import { mayMove } from '@workation/shared/rules/booking-status';
import { Button, type ButtonLook } from '@workation/shared/ui/button';
import { LinkButton } from '@workation/shared/ui/link-button';
import { type ReactNode, useState } from 'react';
import { awaitsPayment } from '../../payment/use-booking-money';
import styles from './bookings.module.css';
import { CancelDialog, type Stakes } from './cancel-dialog';
import { DepositDialog } from './deposit-dialog';
import { ReasonDialog } from '@workation/shared/forms/reason-dialog';
import { ExtendDialog } from './extend-dialog';
import { GoodwillDialog } from './goodwill-dialog';
import { NoShowDialog } from './no-show-dialog';
import { StrikeDialog } from './strike-dialog';
import { useBookingAction } from './use-booking-action';

type Dialog =
  'reject' | 'cancel' | 'strike' | 'deposit' | 'stray-deposit' | 'no-show' | 'refund' | 'extend';

interface BookingActionsProps {
  booking: StaffBookingRow & Stakes;
  held: HeldRows<StaffBookingRow>;
  /** An inbox row offers only the next step. */
  compact?: boolean;
  /** A recorded deposit paid for the booking, and this member of staff can still strike it out. */
  mayStrike?: boolean;
}

export function BookingActions({
  booking,
  held,
  compact,
  mayStrike,
}: BookingActionsProps): ReactNode {
  const { id, status, change, netPaid, noShowRefund, extendableTo } = booking;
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

  const buttons = (
    <>
      {!compact &&
        status !== '승인대기' &&
        !awaitsPayment(booking) &&
        opener('stray-deposit', '추가 입금 기록')}
      {mayStrike && opener('strike', '입금 기록 지우기')}
      {!compact && extendableTo && opener('extend', '기한 연장')}
      {!compact && !!netPaid && opener('refund', '부분 환불')}
      {!compact && typeof noShowRefund === 'number' && opener('no-show', '노쇼 처리')}
      {!compact && mayMove(status, '취소') && opener('cancel', '예약 취소')}
      {mayMove(status, '반려') && opener('reject', '반려')}
      {mayMove(status, '결제대기') && (
        <Button size={size} busy={isPending} onClick={approve}>
          승인
        </Button>
      )}
      {compact && change?.status === '승인대기' && (
        <LinkButton size={size} to={`/console/bookings/${id}`}>
          변경 보기
        </LinkButton>
      )}
      {awaitsPayment(booking) && opener('deposit', '입금 확인', 'primary')}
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
      {dialog === 'reject' && (
        <ReasonDialog
          title={`예약 ${id}번 반려`}
          label="반려 사유"
          submitLabel="반려하기"
          send={(reason) => act({ kind: 'reject', reason })}
          onClose={close}
        >
          <p>사유는 예약자에게 전달되고, 객실은 바로 다시 판매됩니다.</p>
        </ReasonDialog>
      )}
      {dialog === 'cancel' && (
        <CancelDialog
          booking={booking}
          send={(reason, version) => act({ kind: 'cancel', reason, version })}
          onClose={close}
        />
      )}
      {dialog === 'no-show' && (
        <NoShowDialog
          booking={booking}
          send={(reason, version) => act({ kind: 'no-show', reason, version })}
          onClose={close}
        />
      )}
      {dialog === 'refund' && <GoodwillDialog booking={booking} send={act} onClose={close} />}
      {dialog === 'extend' && extendableTo && (
        <ExtendDialog
          lastDay={extendableTo}
          send={(until) => act({ kind: 'extend', until })}
          onClose={close}
        />
      )}
      {dialog === 'strike' && (
        <StrikeDialog
          booking={booking}
          send={(reason, version) => act({ kind: 'strike', reason, version })}
          onClose={close}
        />
      )}
    </div>
  );
}
