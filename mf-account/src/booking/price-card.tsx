import type { BookingDetail } from '@workation/shared/contracts/bookings/replies';
import { SURCHARGE_LABEL, formatWon } from '@workation/shared/rules/price';
import { Card } from '@workation/shared/ui/card';
import { Facts } from '@workation/shared/ui/facts';
import type { ReactNode } from 'react';
import styles from './booking-detail.module.css';

export function PriceCard({ booking }: { booking: BookingDetail }): ReactNode {
  const { lines, subtotal, surcharge, totalPrice, refundAmount, paidAt } = booking;
  const { changeFees = 0, goodwill = 0 } = booking;
  return (
    <Card title="예약 상품과 금액">
      <ul className={styles.lines}>
        {lines.map((line) => (
          <li key={line.id}>
            <div>
              <b>{line.name}</b>
              <p className={styles.muted}>
                {line.productName} · {line.priceNote ?? `${line.quantity}개`}
              </p>
            </div>
            <span>{formatWon(line.amount)}</span>
          </li>
        ))}
      </ul>
      <Facts
        align="end"
        items={[
          surcharge > 0 && ['상품 금액', formatWon(subtotal)],
          surcharge > 0 && [SURCHARGE_LABEL, formatWon(surcharge)],
          ['총 금액', <strong className={styles.total}>{formatWon(totalPrice)}</strong>],
          changeFees > 0 && ['변경 수수료 (별도)', formatWon(changeFees)],
          goodwill > 0 && ['부분 환불', formatWon(goodwill)],
          paidAt !== null && refundAmount !== null && ['환불 금액', formatWon(refundAmount)],
        ]}
      />
    </Card>
  );
}
