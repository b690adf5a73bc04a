import {
  type Price,
  SURCHARGE_LABEL,
  SURCHARGE_PURPOSE,
  formatWon,
} from '@workation/shared/rules/price';
import type { ReactNode } from 'react';
import styles from './price-total.module.css';

interface PriceTotalProps {
  /** Missing while it is not known. */
  price: Price | undefined;
  /** It is the total of the choices before the last. */
  isStale?: boolean;
  /** With a programme, the estimate beside the total says what this stay gets. */
  hasProgramme: boolean;
  note?: string;
}

export function PriceTotal({ price, isStale, hasProgramme, note }: PriceTotalProps): ReactNode {
  return (
    <dl className={styles.total} aria-busy={isStale}>
      {price && price.surcharge > 0 && (
        <>
          <div>
            <dt>상품 금액</dt>
            <dd>{formatWon(price.subtotal)}</dd>
          </div>
          <div className={styles.fee}>
            <dt>{SURCHARGE_LABEL}</dt>
            <dd>{formatWon(price.surcharge)}</dd>
            <dd>
              {SURCHARGE_PURPOSE}
              {!hasProgramme && <b> 연결된 지원사업이 없어 이 예약은 지원금을 받지 않습니다.</b>}
            </dd>
          </div>
        </>
      )}
      <div>
        <dt>총 금액 {note && <small>{note}</small>}</dt>
        <dd aria-live="polite">{price ? formatWon(price.total) : '–'}</dd>
      </div>
    </dl>
  );
}
