import type { StaffBooking, StaffBookingRow } from '@workation/shared/contracts/bookings';
import type { Ledger } from '@workation/shared/contracts/payments';
import { useParams, useUser } from '@workation/shared/host';
import { useHeldRows } from '@workation/shared/lists/use-held-rows';
import { formatDeadline, formatInstant } from '@workation/shared/rules/dates';
import { formatPhone } from '@workation/shared/rules/phone';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { BookingCard } from '../../payment/booking-card';
import { MoneyHistory } from '../../payment/money-history';
import { BookingActions } from './booking-actions';
import styles from './bookings.module.css';
import { ChangeCard } from './change-card';
import { DeadlineBadge } from './deadline-badge';
import { useStaffBooking } from './use-staff-booking';

function Guest({ booking: { guest, transfer, contact } }: { booking: StaffBooking }): ReactNode {
  const { name, email, phoneNum } = guest;
  return (
    <Card title="예약자">
      <Facts
        items={[
          ['이름', name],
          ['이메일', email ? <a href={`mailto:${email}`}>{email}</a> : '없음'],
          ['연락처', phoneNum ? <a href={`tel:${phoneNum}`}>{formatPhone(phoneNum)}</a> : '없음'],
          contact && ['도착 예정', contact.arrivalTime ?? '미정'],
          contact &&
            contact.note !== '' && [
              '요청 사항',
              <span className={styles.typed}>{contact.note}</span>,
            ],
          transfer && ['입금자명', transfer.depositor],
        ]}
      />
    </Card>
  );
}

function History({ moves }: { moves: StaffBooking['history'] }): ReactNode {
  return (
    <Card title="처리 기록">
      <ol className={styles.history}>
        {moves.map(({ status, event, by, name, reason, createdAt }, index) => (
          <li key={index}>
            <strong>{event ?? status}</strong>
            <small>
              {formatInstant(createdAt)} · {name ? `${name} (${by})` : by}
            </small>
            {reason && <p>{reason}</p>}
          </li>
        ))}
      </ol>
    </Card>
  );
}

/** Until the stay is over or its refund has been sent. */
const hasStrikableDeposit = ([{ status }, { payments }]: [StaffBooking, Ledger]): boolean =>
  ['결제완료', '환불대기', '취소'].includes(status) &&
  payments.some(({ method, applied }) => applied && method === 'TRANSFER') &&
  !payments.some(({ changeId }) => changeId);

export default function BookingPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useStaffBooking(id);
  const isOperator = useUser().user?.userRole === 'OPERATOR';
  const held = useHeldRows<StaffBookingRow>(query.data && [query.data[0]]);
  return (
    <Page
      title="예약 상세"
      back={{ to: '/console/bookings', label: '예약 관리' }}
      actions={
        query.data && (
          <BookingActions
            booking={query.data[0]}
            held={held}
            mayStrike={isOperator && hasStrikableDeposit(query.data)}
          />
        )
      }
    >
      <QueryState query={query} errorTitle="예약을 불러오지 못했습니다">
        {([booking, ledger]) => (
          <>
            {booking.deadline && (
              <Callout>
                {formatDeadline(booking.deadline)}{' '}
                {booking.status === '승인대기' ? '답변하지' : '결제되지'} 않으면 만료됩니다.{' '}
                <DeadlineBadge deadline={booking.deadline} />
              </Callout>
            )}
            {booking.cardConfirming && (
              <Callout tone="info">예약자의 카드 결제 결과를 확인하고 있습니다.</Callout>
            )}
            {booking.paymentFlag && <Callout tone="warning">{booking.paymentFlag}</Callout>}
            <div className={styles.columns}>
              <div>
                {booking.change && <ChangeCard key={booking.change.id} change={booking.change} />}
                <BookingCard booking={booking} />
                <MoneyHistory ledger={ledger} />
              </div>
              <div>
                <Guest booking={booking} />
                <History moves={booking.history} />
              </div>
            </div>
          </>
        )}
      </QueryState>
    </Page>
  );
}
