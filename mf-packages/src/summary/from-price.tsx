import type { PackageSummary } from '@workation/shared/contracts/catalog/packages';
import { SURCHARGE_NAME, SURCHARGE_PERCENT, formatWon } from '@workation/shared/rules/price';
import type { ReactNode } from 'react';
import styles from './summary.module.css';

interface FromPriceProps {
  of: Pick<PackageSummary, 'minPrice' | 'regType'>;
  unit?: string;
}

/** The first price that a visitor sees, which by law says what it leaves out and why. */
export function FromPrice({ of, unit = '1박' }: FromPriceProps): ReactNode {
  if (of.minPrice === null) return <p className={styles.price}>가격 정보 없음</p>;
  return (
    <p className={styles.price}>
      <strong>{formatWon(of.minPrice)}~</strong> {unit}
      {of.regType === 'GOVERNMENT' && (
        <small>
          {SURCHARGE_NAME} {SURCHARGE_PERCENT}% 별도
        </small>
      )}
    </p>
  );
}
