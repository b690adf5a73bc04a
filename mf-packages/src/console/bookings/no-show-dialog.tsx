import { FormDialog } from '@workation/shared/forms/form-dialog';
import { formatWon } from '@workation/shared/rules/price';
import { type ReactNode, useState } from 'react';
import type { StakesDialogProps } from './cancel-dialog';

export function NoShowDialog({ booking, send, onClose }: StakesDialogProps): ReactNode {
  const [openedOn] = useState(booking.version);
  return (
    <FormDialog
      danger
      title={`예약 ${booking.id}번 노쇼 처리`}
      submitLabel="노쇼로 처리"
      closeLabel="닫기"
      initialValues={{}}
      version={openedOn}
      onSubmit={(_, { version }) => send('', version).then(onClose)}
      onClose={onClose}
    >
      <p>
        예약자가 오지 않았을 때만 처리해 주세요. 지난 밤은 전액, 남은 밤은 당일 취소 기준으로
        공제하고 <b>{formatWon(booking.noShowRefund ?? 0)}</b>을 환불합니다. 남은 객실은 바로 다시
        판매되고, 되돌릴 수 없습니다.
      </p>
    </FormDialog>
  );
}
