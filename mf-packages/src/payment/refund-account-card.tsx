import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { loadable } from '@workation/shared/ui/loadable';
import { Loading } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import styles from './payment.module.css';
import type { BookingMoney } from './use-booking-money';

// Few of those who open the payment page are owed a transfer, and the rest need no antd.
const RefundAccountForm = loadable(() => import('./refund-account-form'), <Loading />);

/** Shows only while a refund waits to be sent by transfer. */
export function RefundAccountCard({ booking, ledger }: BookingMoney): ReactNode {
  const [isChanging, setChanging] = useState(false);
  if (!ledger.refunds.some(({ method, status }) => method === 'TRANSFER' && status === 'PENDING'))
    return null;

  return (
    <Card title="환불 계좌">
      {ledger.refundAccount && !isChanging ? (
        <p className={styles.beside}>
          {ledger.refundAccount} 계좌로 보내 드립니다.
          <Button variant="secondary" size="small" onClick={() => setChanging(true)}>
            계좌 변경
          </Button>
        </p>
      ) : (
        <RefundAccountForm bookingId={booking.id} onSaved={() => setChanging(false)} />
      )}
    </Card>
  );
}
