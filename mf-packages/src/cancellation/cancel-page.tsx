import type { RefundPreview } from '@workation/shared/contracts/bookings';
import { formatWon } from '@workation/shared/rules/price';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { BookingCard } from '../payment/booking-card';
import { BookingFrame } from '../payment/booking-frame';
import styles from '../payment/payment.module.css';
import { type BookingMoney, isCharging } from '../payment/use-booking-money';
import { CancelForm } from './cancel-form';
import { RefundSchedule } from './refund-schedule';
import { useRefundPreview } from './use-refund-preview';

function RefundNow({ preview }: { preview: RefundPreview }): ReactNode {
  if (preview.paidAmount === 0)
    return <Callout>결제한 금액이 없어 수수료 없이 취소됩니다.</Callout>;
  return (
    <Card title="지금 취소하면">
      <Facts
        align="end"
        items={[
          ['결제 금액', formatWon(preview.paidAmount)],
          !!preview.goodwill && ['이미 환불한 금액', formatWon(preview.goodwill)],
          ['공제 금액', formatWon(preview.deduction)],
        ]}
      />
      <p className={styles.total}>
        환불 금액 <strong>{formatWon(preview.refundAmount)}</strong>
      </p>
      <RefundSchedule schedule={preview} isPaid />
    </Card>
  );
}

const CHARGING = (
  <Callout tone="warning">
    카드 결제 결과를 확인하고 있습니다. 결과가 나오면 이 화면에 표시됩니다. 그 전에 취소하면 결제가
    승인되더라도 전액을 카드로 돌려드립니다.
  </Callout>
);

function Cancellation(money: BookingMoney): ReactNode {
  return (
    <QueryState
      query={useRefundPreview(money.booking)}
      errorTitle="환불 금액을 불러오지 못했습니다"
    >
      {(preview) => (
        <>
          {preview.obstacle && <Callout tone="warning">{preview.obstacle}</Callout>}
          {!preview.obstacle && money.booking.change && (
            <Callout tone="warning">취소하면 진행 중인 변경 요청도 함께 끝납니다.</Callout>
          )}
          <BookingCard booking={money.booking} />
          {!preview.obstacle && (
            <>
              {preview.paidAmount === 0 && isCharging(money.ledger) ? (
                CHARGING
              ) : (
                <RefundNow preview={preview} />
              )}
              <CancelForm {...money} preview={preview} />
            </>
          )}
        </>
      )}
    </QueryState>
  );
}

export default function CancelPage(): ReactNode {
  return (
    <BookingFrame title={() => '예약 취소'}>{(money) => <Cancellation {...money} />}</BookingFrame>
  );
}
