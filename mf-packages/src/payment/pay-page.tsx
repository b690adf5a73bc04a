import type { BookingChange } from '@workation/shared/contracts/bookings';
import { formatDeadline } from '@workation/shared/rules/dates';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { LinkButton } from '@workation/shared/ui/link-button';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { RefundSchedule } from '../cancellation/refund-schedule';
import { useRefundPreview } from '../cancellation/use-refund-preview';
import { ChangeSummary } from '../change/change-summary';
import { BookingCard } from './booking-card';
import { BookingFrame } from './booking-frame';
import { formatTimeLeft } from './format-time-left';
import { MoneyHistory } from './money-history';
import { PayMethods } from './pay-methods';
import styles from './payment.module.css';
import { RefundAccountCard } from './refund-account-card';
import { type BookingMoney, awaitsPayment, isCharging } from './use-booking-money';
import { useTickingNow } from './use-ticking-now';

const STATUS_NOTES: Record<string, string> = {
  승인대기: '호스트가 승인하면 결제할 수 있습니다. 승인되면 알려 드립니다.',
  결제완료: '결제가 완료되어 예약이 확정되었습니다.',
  환불대기: '예약이 취소되어 환불을 진행하고 있습니다.',
  환불: '환불이 완료되었습니다. 카드 환불은 카드사에 따라 며칠 뒤에 반영될 수 있습니다.',
  만료: '기한이 지나 만료된 예약이라 결제할 수 없습니다.',
  반려: '반려된 예약이라 결제할 수 없습니다.',
  취소: '취소된 예약입니다.',
};

function Deadline({ deadline }: { deadline: string | null }): ReactNode {
  const now = useTickingNow();
  if (!deadline) return null;
  return (
    <Callout>
      <strong>{formatDeadline(deadline)}</strong> 결제해 주세요. ({formatTimeLeft(deadline, now)})
    </Callout>
  );
}

function ChangeCheckout({ change, ...money }: BookingMoney & { change: BookingChange }): ReactNode {
  return (
    <>
      {!isCharging(money.ledger) && <Deadline deadline={change.deadline} />}
      <Card title="변경 내용">
        <ChangeSummary change={change} />
        <p className={styles.note}>기한 안에 결제하지 않으면 예약은 변경 전 그대로 남습니다.</p>
      </Card>
      <PayMethods {...money} />
    </>
  );
}

function Checkout({ booking, ledger }: BookingMoney): ReactNode {
  const preview = useRefundPreview(booking);
  return (
    <>
      {!isCharging(ledger) && <Deadline deadline={booking.deadline} />}
      <BookingCard booking={booking} />
      <Card title="취소하면 이렇게 환불됩니다">
        <QueryState query={preview}>
          {(schedule) => <RefundSchedule schedule={schedule} />}
        </QueryState>
      </Card>
      <PayMethods booking={booking} ledger={ledger} />
    </>
  );
}

function Standing({ booking, ledger }: BookingMoney): ReactNode {
  const { id, status, qrCode, paidAt } = booking;
  return (
    <>
      {STATUS_NOTES[status] && <Callout>{STATUS_NOTES[status]}</Callout>}
      {paidAt && (
        <div className={styles.beside}>
          {qrCode && <LinkButton to={`/qrcode/${qrCode}`}>예약 QR 보기</LinkButton>}
          <LinkButton variant="secondary" to={`/booking/${id}/receipt`}>
            영수증
          </LinkButton>
        </div>
      )}
      {!booking.paymentFlag && <RefundAccountCard booking={booking} ledger={ledger} />}
      <BookingCard booking={booking} />
    </>
  );
}

function Stage(money: BookingMoney): ReactNode {
  const { status, change } = money.booking;
  if (change?.status === '결제대기') return <ChangeCheckout {...money} change={change} />;
  return status === '결제대기' ? <Checkout {...money} /> : <Standing {...money} />;
}

export default function PayPage(): ReactNode {
  return (
    <BookingFrame
      title={(booking) => (!booking || awaitsPayment(booking) ? '결제하기' : '결제 내역')}
    >
      {(money) => (
        <>
          {money.booking.paymentFlag && (
            <>
              <Callout tone="warning">{money.booking.paymentFlag}</Callout>
              <RefundAccountCard {...money} />
            </>
          )}
          <Stage {...money} />
          <MoneyHistory ledger={money.ledger} />
        </>
      )}
    </BookingFrame>
  );
}
