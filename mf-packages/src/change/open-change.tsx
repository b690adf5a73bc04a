import { errorMessage } from '@workation/shared/client';
import type { BookingChange } from '@workation/shared/contracts/bookings';
import { useDialogs } from '@workation/shared/host';
import { formatDeadline } from '@workation/shared/rules/dates';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';
import styles from '../payment/payment.module.css';
import { ChangeSummary } from './change-summary';
import { useWithdrawChange } from './use-change';

export function OpenChange({ change }: { change: BookingChange }): ReactNode {
  const withdrawal = useWithdrawChange(change);
  const { alert, confirm } = useDialogs();
  const isApproved = change.status === '결제대기';
  const until = change.deadline ? formatDeadline(change.deadline) : '기한 안에';

  async function withdraw(): Promise<void> {
    const question = { detail: '예약은 변경 전 그대로 남습니다.', okLabel: '요청 철회' };
    if (!(await confirm('변경 요청을 철회할까요?', question))) return;
    await withdrawal.mutateAsync().catch((error: unknown) => alert(errorMessage(error)));
  }

  return (
    <Card title="진행 중인 변경 요청">
      <Callout tone="info">
        {isApproved
          ? `호스트가 승인했습니다. ${until} 차액을 결제하면 변경이 확정됩니다.`
          : `호스트가 ${until} 답합니다.`}{' '}
        그때까지는 지금 예약과 QR 패스가 그대로입니다.
      </Callout>
      <ChangeSummary change={change} />
      <div className={styles.beside}>
        {isApproved && (
          <LinkButton to={`/booking/${change.bookingId}/pay`}>차액 결제하기</LinkButton>
        )}
        <Button variant="secondary" busy={withdrawal.isPending} onClick={withdraw}>
          요청 철회하기
        </Button>
      </div>
    </Card>
  );
}
