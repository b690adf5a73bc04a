import type { StaffBookingRow } from '@workation/shared/contracts/bookings';
import { FormItem, useForm, useWatch } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { required } from '@workation/shared/forms/rules';
import { formatWon } from '@workation/shared/rules/price';
import { Callout } from '@workation/shared/ui/callout';
import { Facts } from '@workation/shared/ui/facts';
import Input from 'antd/es/input';
import type { ReactNode } from 'react';

interface DepositDialogProps {
  booking: StaffBookingRow;
  /** Fixed when the dialog opens: if a colleague records the same transfer first, this one is refused. */
  notDue: boolean;
  send(amount: string): Promise<unknown>;
  onClose(): void;
}

const bareAmount = (typed = ''): string => typed.normalize('NFKC').replace(/[,\s원]/g, '');

export function DepositDialog({ booking, notDue, send, onClose }: DepositDialogProps): ReactNode {
  const [form] = useForm<{ amount: string }>();
  const won = Number(bareAmount(useWatch('amount', form)));
  const due = booking.change?.due ?? booking.totalPrice;
  const isStray = notDue || (won > 0 && won !== due);

  return (
    <FormDialog
      form={form}
      title={notDue ? '추가 입금 기록' : '입금 확인'}
      submitLabel={isStray ? '환불 대상으로 기록' : '입금 기록'}
      closeLabel="닫기"
      danger={isStray}
      initialValues={{ amount: '' }}
      onSubmit={({ amount }) => send(bareAmount(amount)).then(onClose)}
      onClose={onClose}
    >
      <Facts
        items={[
          ['예약', `${booking.id}번 · ${booking.guest.name}`],
          ['결제할 금액', notDue ? '없음' : formatWon(due)],
        ]}
      />
      {booking.cardConfirming && (
        <Callout tone="warning">
          카드 결제를 확인하고 있습니다. 카드와 입금이 모두 들어오면 나중 것은 환불됩니다.
        </Callout>
      )}
      <FormItem
        name="amount"
        label="입금액"
        extra="통장에 찍힌 금액을 그대로 입력해 주세요."
        rules={[required('입금액을 입력해 주세요.')]}
      >
        <Input inputMode="numeric" autoComplete="off" />
      </FormItem>
      {isStray && (
        <Callout tone="warning">
          {notDue ? '결제를 기다리는 예약이 아닙니다.' : '결제할 금액과 다릅니다.'} 이 입금은 예약에
          반영되지 않고 전액 환불 대상이 됩니다.
        </Callout>
      )}
    </FormDialog>
  );
}
