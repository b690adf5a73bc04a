import type { BookingDetail } from '@workation/shared/contracts/bookings';
import { statusTone } from '@workation/shared/rules/booking-status';
import { formatStay } from '@workation/shared/rules/format-stay';
import { SURCHARGE_LABEL, formatWon } from '@workation/shared/rules/price';
import { Badge } from '@workation/shared/ui/badge';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import styles from './payment.module.css';

export function StatusBadge({ status }: { status: string }): ReactNode {
  return <Badge tone={statusTone(status)}>{status}</Badge>;
}

/** What was booked, line by line, at the prices that it was sold at. */
export function BookingCard({ booking }: { booking: Omit<BookingDetail, 'qrCode'> }): ReactNode {
  return (
    <Card title={booking.packageRespDto.name} actions={<StatusBadge status={booking.status} />}>
      <Facts
        items={[
          ['예약번호', booking.id],
          ['일정', formatStay(booking)],
          ['인원', `${booking.headcount}명`],
        ]}
      />
      <ul className={styles.amounts} aria-label="금액 내역">
        {booking.lines.map(({ id, productName, name, priceNote, quantity, amount }) => (
          <li key={id}>
            <div>
              {productName} · {name}
              <small>{priceNote ?? `${quantity}개`}</small>
            </div>
            <span>{formatWon(amount)}</span>
          </li>
        ))}
        {booking.surcharge > 0 && (
          <li>
            <div>{SURCHARGE_LABEL}</div>
            <span>{formatWon(booking.surcharge)}</span>
          </li>
        )}
      </ul>
      <p className={styles.total}>
        총 금액 <strong>{formatWon(booking.totalPrice)}</strong>
      </p>
      {!!booking.changeFees && (
        <Facts align="end" items={[['변경 수수료 (별도)', formatWon(booking.changeFees)]]} />
      )}
    </Card>
  );
}
