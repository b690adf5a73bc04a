import type { Rating as Score } from '@workation/shared/contracts/catalog/packages';
import type { ReactNode } from 'react';
import styles from './summary.module.css';

/** Nothing until the package has a review. */
export function Rating({ rating }: { rating?: Score | null }): ReactNode {
  if (!rating?.count) return null;
  const average = rating.average.toFixed(1);
  const count = rating.count.toLocaleString('ko-KR');
  return (
    <span className={styles.rating} role="img" aria-label={`평점 ${average}점, 후기 ${count}개`}>
      <b>{average}</b> ({count})
    </span>
  );
}
