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
  /** Keeps the surcharge's rows while the price is not known. */
  expectsFee?: boolean;
  /** It is the total of the choices before the last. */
  isStale?: boolean;
  /** With a programme, the estimate beside the total says what this stay gets. */
  hasProgramme: boolean;
  note?: string;
}

const orDash = (amount: number | undefined): string =>
  amount === undefined ? '–' : formatWon(amount);

export function PriceTotal(props: PriceTotalProps): ReactNode {
  const { price, expectsFee, isStale, hasProgramme, note } = props;
  return (
    <dl className={styles.total} aria-busy={isStale}>
      {(price ? price.surcharge > 0 : expectsFee) && (
        <>
          <div>
            <dt>상품 금액</dt>
            <dd>{orDash(price?.subtotal)}</dd>
          </div>
          <div className={styles.fee}>
            <dt>{SURCHARGE_LABEL}</dt>
            <dd>{orDash(price?.surcharge)}</dd>
            <dd>
              {SURCHARGE_PURPOSE}
              {!hasProgramme && <b> 연결된 지원사업이 없어 이 예약은 지원금을 받지 않습니다.</b>}
            </dd>
          </div>
        </>
      )}
      <div>
        <dt>총 금액 {note && <small>{note}</small>}</dt>
        <dd aria-live="polite">{orDash(price?.total)}</dd>
      </div>
    </dl>
  );
}
