import type { BookingDetail } from '@workation/shared/contracts/bookings/replies';
import { useDialogs } from '@workation/shared/host';
import { formatDeadline } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import styles from './booking-detail.module.css';

export function TransferCard({ booking }: { booking: BookingDetail }): ReactNode {
  const dialogs = useDialogs();
  const { transfer, totalPrice, deadline } = booking;
  // On a short hold, the payment page first offers the longer one.
  if (!transfer || booking.transferDeadline) return null;

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      dialogs.toast('계좌번호를 복사했습니다.');
    } catch {
      dialogs.toast('복사하지 못했습니다. 계좌번호를 직접 선택해 주세요.', 'error');
    }
  }

  return (
    <Card
      title="입금 계좌"
      actions={
        <Button variant="secondary" size="small" onClick={() => void copy(transfer.accountNo)}>
          계좌번호 복사
        </Button>
      }
    >
      <Facts
        items={[
          ['은행', transfer.bank],
          ['계좌번호', transfer.accountNo],
          ['예금주', transfer.holder],
          ['입금자명', transfer.depositor],
          ['입금액', <strong>{formatWon(totalPrice)}</strong>],
          deadline !== null && ['입금 기한', formatDeadline(deadline)],
        ]}
      />
      <p className={styles.muted}>
        입금자명과 금액을 그대로 보내 주세요. 입금이 확인되면 이 화면에 QR 패스가 나타납니다.
      </p>
    </Card>
  );
}
