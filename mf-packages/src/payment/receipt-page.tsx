import { useNow, useSite, useUser } from '@workation/shared/host';
import { formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { BookingCard } from './booking-card';
import { BookingFrame } from './booking-frame';
import { MoneyHistory, isStray } from './money-history';
import styles from './payment.module.css';
import type { BookingMoney } from './use-booking-money';

function Receipt({ booking, ledger }: BookingMoney): ReactNode {
  const { operator } = useSite();
  const { user } = useUser();
  const now = useNow();
  if (!booking.paidAt) {
    return (
      <Empty
        title="아직 영수증이 없습니다"
        description="결제가 완료된 예약에만 영수증이 나옵니다."
      />
    );
  }
  // Declined cards and stray deposits are no part of what the stay cost.
  const payments = ledger.payments.filter(({ applied }) => applied);
  const refunds = ledger.refunds.filter((refund) => !isStray(refund));
  return (
    <div className={`${styles.stack} ${styles.receipt}`}>
      <BookingCard booking={booking} />
      <MoneyHistory ledger={{ ...ledger, payments, refunds }}>
        <p className={styles.total}>
          최종 결제 금액{' '}
          <strong>
            {formatWon(booking.netPaid ?? booking.totalPrice - (booking.refundAmount ?? 0))}
          </strong>
        </p>
      </MoneyHistory>
      <Card title="발행 정보">
        <Facts
          items={[
            ['받는 분', user?.name],
            ['발행처', `${operator.name} (대표 ${operator.representative})`],
            ['사업자번호', operator.businessNo],
            ['주소', operator.address],
            ['전화', operator.phone],
            ['발행 일시', formatInstant(now)],
          ]}
        />
        <p className={styles.note}>
          통신판매중개자가 결제 사실을 확인하는 문서이며, 세금계산서나 현금영수증이 아닙니다.
        </p>
      </Card>
      <Button className={styles.screenOnly} onClick={() => window.print()}>
        인쇄 또는 PDF로 저장
      </Button>
    </div>
  );
}

export default function ReceiptPage(): ReactNode {
  return <BookingFrame title={() => '영수증'}>{(money) => <Receipt {...money} />}</BookingFrame>;
}
