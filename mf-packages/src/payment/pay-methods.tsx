import { errorMessage } from '@workation/shared/client';
import type { BookingDetail } from '@workation/shared/contracts/bookings';
import { Link } from '@workation/shared/host';
import { formatWon } from '@workation/shared/rules/price';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import { ChooseTransfer } from './choose-transfer';
import { CopyButton } from './copy-button';
import styles from './payment.module.css';
import { type BookingMoney, isCharging } from './use-booking-money';
import { useCardPayment } from './use-card-payment';

/** The booking's total, or the difference of its change. */
interface Owed {
  amount: number;
  transfer: BookingDetail['transfer'];
  /** What paying confirms, with its particle. */
  subject: '예약이' | '변경이';
}

function CardMethod({ booking, ledger, amount, subject }: BookingMoney & Owed): ReactNode {
  const payment = useCardPayment(booking.id);
  return (
    <Card title="신용·체크카드">
      <p className={styles.note}>토스페이먼츠 결제창에서 결제하면 {subject} 바로 확정됩니다.</p>
      {ledger.isCardTest && (
        <Callout tone="warning">테스트 결제입니다. 카드에 실제로 청구되지 않습니다.</Callout>
      )}
      {payment.error && (
        <Callout tone="danger">
          {errorMessage(payment.error, '결제창을 열지 못했습니다. 잠시 후 다시 시도해 주세요.')}
        </Callout>
      )}
      <Button size="large" block busy={payment.isPending} onClick={() => payment.mutate()}>
        카드로 {formatWon(amount)} 결제
      </Button>
    </Card>
  );
}

function TransferMethod({ transfer, amount, subject }: Owed): ReactNode {
  if (!transfer) return null;
  const account = (
    <span className={styles.beside}>
      {transfer.accountNo} <CopyButton label="계좌번호" text={transfer.accountNo} />
    </span>
  );
  return (
    <Card title="계좌이체">
      <Facts
        items={[
          ['은행', transfer.bank],
          ['계좌번호', account],
          ['예금주', transfer.holder],
          ['입금자명', transfer.depositor],
          ['입금액', formatWon(amount)],
        ]}
      />
      <p className={styles.note}>
        담당자가 입금을 확인하면 {subject} 확정되니 기한보다 여유 있게 보내 주세요. 금액이 다르면
        결제로 처리되지 않고 환불됩니다.
      </p>
    </Card>
  );
}

export function PayMethods({ booking, ledger }: BookingMoney): ReactNode {
  const { change, totalPrice, transfer, transferDeadline } = booking;
  const owed: Owed = change
    ? { amount: change.due, transfer: change.transfer, subject: '변경이' }
    : { amount: totalPrice, transfer, subject: '예약이' };
  if (isCharging(ledger)) {
    return (
      <Callout tone="info">
        카드 결제 결과를 확인하고 있습니다. 다시 결제하지 말고 기다려 주세요.
      </Callout>
    );
  }
  if (!ledger.cardAvailable && !owed.transfer) {
    return (
      <Callout tone="warning">
        지금 이용할 수 있는 결제 수단이 없습니다. <Link to="/qna/register">1:1 문의</Link>로 알려
        주세요.
      </Callout>
    );
  }
  return (
    <>
      {ledger.cardAvailable && <CardMethod booking={booking} ledger={ledger} {...owed} />}
      {transfer && transferDeadline ? (
        <ChooseTransfer id={booking.id} deadline={transferDeadline} />
      ) : (
        <TransferMethod {...owed} />
      )}
    </>
  );
}
