import { FormItem } from '@workation/shared/forms/form';
import { FormDialog } from '@workation/shared/forms/form-dialog';
import { atMost, check, required } from '@workation/shared/forms/rules';
import { useUser } from '@workation/shared/host';
import { MAX_REASON_LENGTH } from '@workation/shared/rules/booking-limits';
import { formatWon } from '@workation/shared/rules/price';
import { readWhole } from '@workation/shared/rules/typed-number';
import Input from 'antd/es/input';
import Radio from 'antd/es/radio';
import { type ReactNode, useState } from 'react';
import type { StakesDialogProps } from './cancel-dialog';
import type { BookingAction } from './use-booking-action';

const BEARERS = [
  { value: 'HOST', label: '호스트 (정산에서 뺍니다)' },
  { value: 'OPERATOR', label: '운영자' },
];
const BLANK = { amount: '', reason: '', borneBy: 'HOST' as 'HOST' | 'OPERATOR' };
const IS_SUM = check(
  (typed: string) => !readWhole(typed) && '환불 금액을 원 단위 숫자로 입력해 주세요.',
);

interface GoodwillDialogProps extends Omit<StakesDialogProps, 'send'> {
  send(action: BookingAction): Promise<unknown>;
}

export function GoodwillDialog({ booking, send, onClose }: GoodwillDialogProps): ReactNode {
  const [openedOn] = useState(booking.version);
  const isOperator = useUser().user?.userRole === 'OPERATOR';
  return (
    <FormDialog
      danger
      title={`예약 ${booking.id}번 부분 환불`}
      submitLabel="환불하기"
      closeLabel="닫기"
      initialValues={BLANK}
      version={openedOn}
      onSubmit={({ amount, ...rest }, { version }) =>
        send({ kind: 'refund', ...rest, amount: readWhole(amount) ?? 0, version }).then(onClose)
      }
      onClose={onClose}
    >
      <p>
        예약은 그대로 두고 결제한 수단으로 돌려드립니다. 되돌릴 수 없습니다.
        {!isOperator && ' 환불한 금액은 정산에서 빠집니다.'}
      </p>
      <FormItem
        name="amount"
        label="환불 금액"
        required
        extra={`${formatWon(booking.netPaid ?? 0)}까지 환불할 수 있습니다.`}
        rules={[IS_SUM]}
      >
        <Input inputMode="numeric" autoComplete="off" />
      </FormItem>
      {isOperator && (
        <FormItem name="borneBy" label="부담하는 쪽">
          <Radio.Group aria-label="부담하는 쪽" options={BEARERS} />
        </FormItem>
      )}
      <FormItem
        name="reason"
        label="환불 사유"
        extra="예약자에게 전달됩니다."
        rules={[required('환불 사유를 입력해 주세요.'), atMost(MAX_REASON_LENGTH)]}
      >
        <Input.TextArea rows={2} />
      </FormItem>
    </FormDialog>
  );
}
