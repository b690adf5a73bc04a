import type { RefundPreview } from '@workation/shared/contracts/bookings';
import { Form, FormActions, FormItem, SubmitButton } from '@workation/shared/forms/form';
import { atMost } from '@workation/shared/forms/rules';
import { useDialogs } from '@workation/shared/host';
import { MAX_REASON_LENGTH } from '@workation/shared/rules/booking-limits';
import { formatWon } from '@workation/shared/rules/price';
import { Card } from '@workation/shared/ui/card';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';
import { AccountFields, NO_ACCOUNT } from '../payment/account-fields';
import styles from '../payment/payment.module.css';
import type { BookingMoney } from '../payment/use-booking-money';
import { useCancelBooking } from './use-cancel-booking';

const BLANK = { ...NO_ACCOUNT, reason: '' };

export function CancelForm({
  booking,
  ledger,
  preview,
}: BookingMoney & { preview: RefundPreview }): ReactNode {
  const cancel = useCancelBooking(booking.id);
  const { confirm } = useDialogs();
  const { refundAmount, paidAmount } = preview;
  const paidBy = (way: string): boolean =>
    ledger.payments.some(({ applied, method }) => applied && method === way);
  const needsAccount = refundAmount > 0 && paidBy('TRANSFER');

  async function submit({ reason, ...account }: typeof BLANK): Promise<unknown> {
    const refund = paidAmount > 0 ? `환불 금액은 ${formatWon(refundAmount)}입니다. ` : '';
    const options = {
      detail: `${refund}취소하면 되돌릴 수 없습니다.`,
      okLabel: '예약 취소',
      danger: true,
    };
    if (!(await confirm('예약을 취소하시겠습니까?', options))) return false;
    return cancel.mutateAsync({
      reason,
      expectedRefund: refundAmount,
      expectedUnpaid: paidAmount === 0,
      account: needsAccount ? account : null,
    });
  }

  return (
    <Card title={needsAccount ? '환불 계좌와 취소 사유' : '취소 신청'}>
      <Form label="예약 취소" initialValues={BLANK} onSubmit={submit}>
        {needsAccount && <AccountFields />}
        {refundAmount > 0 && paidBy('CARD') && (
          <p className={styles.note}>
            {needsAccount
              ? '나중에 결제한 것부터, 결제한 수단으로 나누어 환불됩니다.'
              : '결제한 카드로 환불됩니다.'}
          </p>
        )}
        <FormItem
          name="reason"
          label="취소 사유 (선택)"
          extra="호스트에게 전달됩니다."
          rules={[atMost(MAX_REASON_LENGTH)]}
        >
          <Input.TextArea rows={2} />
        </FormItem>
        <FormActions>
          <SubmitButton variant="danger" size="large" block>
            예약 취소하기
          </SubmitButton>
        </FormActions>
      </Form>
    </Card>
  );
}
