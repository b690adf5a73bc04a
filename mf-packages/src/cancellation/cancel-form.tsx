import { errorMessage } from '@workation/shared/client';
import type { RefundPreview } from '@workation/shared/contracts/bookings';
import { useDialogs } from '@workation/shared/host';
import { MAX_REASON_LENGTH } from '@workation/shared/rules/booking-limits';
import { formatWon } from '@workation/shared/rules/price';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Field, inputClass } from '@workation/shared/ui/field';
import { type FormEvent, type ReactNode, useState } from 'react';
import { AccountFields, NO_ACCOUNT, refusedField } from '../payment/account-fields';
import styles from '../payment/payment.module.css';
import type { BookingMoney } from '../payment/use-booking-money';
import { useCancelBooking } from './use-cancel-booking';

export function CancelForm({
  booking,
  ledger,
  preview,
}: BookingMoney & { preview: RefundPreview }): ReactNode {
  const [reason, setReason] = useState('');
  const [account, setAccount] = useState(NO_ACCOUNT);
  const cancel = useCancelBooking(booking.id);
  const { confirm } = useDialogs();
  const { refundAmount, paidAmount } = preview;
  const paidBy = ledger.payments.find(({ applied }) => applied)?.method;
  const needsAccount = refundAmount > 0 && paidBy === 'TRANSFER';

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const refund = paidAmount > 0 ? `환불 금액은 ${formatWon(refundAmount)}입니다. ` : '';
    const options = {
      detail: `${refund}취소하면 되돌릴 수 없습니다.`,
      okLabel: '예약 취소',
      danger: true,
    };
    if (!(await confirm('예약을 취소하시겠습니까?', options))) return;
    cancel.mutate({ reason, expectedRefund: refundAmount, account: needsAccount ? account : null });
  }

  return (
    <Card title={needsAccount ? '환불 계좌와 취소 사유' : '취소 신청'}>
      <form className={styles.stack} onSubmit={submit}>
        {needsAccount && (
          <AccountFields value={account} onChange={setAccount} error={cancel.error} />
        )}
        {refundAmount > 0 && paidBy === 'CARD' && (
          <p className={styles.note}>결제한 카드로 환불됩니다.</p>
        )}
        <Field label="취소 사유 (선택)" hint="호스트에게 전달됩니다.">
          {(control) => (
            <textarea
              {...control}
              className={inputClass}
              rows={2}
              maxLength={MAX_REASON_LENGTH}
              value={reason}
              onChange={({ target }) => setReason(target.value)}
            />
          )}
        </Field>
        {cancel.error && !refusedField(cancel.error) && (
          <Callout tone="danger">{errorMessage(cancel.error)}</Callout>
        )}
        <Button type="submit" variant="danger" size="large" busy={cancel.isPending}>
          예약 취소하기
        </Button>
      </form>
    </Card>
  );
}
