import { type Price, SURCHARGE_PERCENT, formatWon } from '@workation/shared/rules/price';
import type { ReactNode } from 'react';
import styles from './price-total.module.css';

export function PriceTotal({ price, note }: { price: Price; note?: string }): ReactNode {
  return (
    <dl className={styles.total}>
      {price.surcharge > 0 && (
        <>
          <div>
            <dt>상품 금액</dt>
            <dd>{formatWon(price.subtotal)}</dd>
          </div>
          <div>
            <dt>지원금 대리 신청 수수료 ({SURCHARGE_PERCENT}%)</dt>
            <dd>{formatWon(price.surcharge)}</dd>
          </div>
        </>
      )}
      <div>
        <dt>총 금액 {note && <small>{note}</small>}</dt>
        <dd aria-live="polite">{formatWon(price.total)}</dd>
      </div>
    </dl>
  );
}
