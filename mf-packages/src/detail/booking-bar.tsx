import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { formatWon } from '@workation/shared/rules/price';
import { Button } from '@workation/shared/ui/button';
import type { ReactNode } from 'react';
import type { Booking } from '../booking-panel/use-booking';
import { FromPrice } from '../summary/from-price';
import styles from './detail-view.module.css';

function goToPanel(): void {
  const panel = document.getElementById('booking');
  panel?.focus({ preventScroll: true });
  panel?.scrollIntoView();
}

/** Where the panel cannot sit beside the content, this stays in view until the panel comes. */
export function BookingBar(props: { detail: PackageDetail; booking: Booking }): ReactNode {
  const { lines, price, nights } = props.booking;
  return (
    <div className={styles.bar}>
      {lines.length === 0 ? (
        <FromPrice of={props.detail} />
      ) : (
        <p className={styles.barTotal}>
          <strong>{price ? formatWon(price.total) : '–'}</strong>
          옵션 {lines.length}개 · {nights > 0 ? `${nights}박` : '1박 기준'}
        </p>
      )}
      <Button onClick={goToPanel}>{nights > 0 ? '예약 진행' : '날짜 선택'}</Button>
    </div>
  );
}
