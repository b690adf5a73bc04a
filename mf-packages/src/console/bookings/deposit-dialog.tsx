import { errorMessage } from '@workation/shared/client';
import type { StaffBookingRow } from '@workation/shared/contracts/bookings';
import { formatWon } from '@workation/shared/rules/price';
import { Callout } from '@workation/shared/ui/callout';
import { Facts } from '@workation/shared/ui/facts';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type ReactNode, useState } from 'react';
import { FormDialog } from './form-dialog';
import { useBookingAction } from './use-booking-action';

interface DepositDialogProps {
  booking: StaffBookingRow;
  /** Fixed when the dialog opens: if a colleague records the same transfer first, this one is refused. */
  notDue: boolean;
  onClose(): void;
}

export function DepositDialog({ booking, notDue, onClose }: DepositDialogProps): ReactNode {
  const [typed, setTyped] = useState('');
  // One key for each opening of the dialog. `randomUUID` would need HTTPS.
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  const action = useBookingAction(booking.id);
  const amount = typed.normalize('NFKC').replace(/[,\s원]/g, '');
  const isStray = notDue || (Number(amount) > 0 && Number(amount) !== booking.totalPrice);

  return (
    <FormDialog
      title={notDue ? '추가 입금 기록' : '입금 확인'}
      submitLabel={isStray ? '환불 대상으로 기록' : '입금 기록'}
      danger={isStray}
      busy={action.isPending}
      onSubmit={() =>
        action.mutate({ kind: 'deposit', amount, notDue, key }, { onSuccess: onClose })
      }
      onClose={onClose}
    >
      <Facts
        items={[
          ['예약', `${booking.id}번 · ${booking.guest.name}`],
          ['결제할 금액', notDue ? '없음' : formatWon(booking.totalPrice)],
        ]}
      />
      <Field
        label="입금액"
        required
        hint="통장에 찍힌 금액을 그대로 입력해 주세요."
        error={action.error && errorMessage(action.error)}
      >
        {(control) => (
          <input
            {...control}
            className={inputClass}
            inputMode="numeric"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </Field>
      {isStray && (
        <Callout tone="warning">
          {notDue ? '결제를 기다리는 예약이 아닙니다.' : '결제할 금액과 다릅니다.'} 이 입금은 예약에
          반영되지 않고 전액 환불 대상이 됩니다.
        </Callout>
      )}
    </FormDialog>
  );
}
