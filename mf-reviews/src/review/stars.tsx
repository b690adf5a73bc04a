import { MAX_SCORE } from '@workation/shared/rules/reviews';
import type { ReactNode } from 'react';
import styles from './review.module.css';

export const SCORES = Array.from({ length: MAX_SCORE }, (_, index) => index + 1);

export function Star({ isOn, size = 16 }: { isOn: boolean; size?: number }): ReactNode {
  return (
    <svg
      aria-hidden
      className={styles.star}
      data-on={isOn}
      width={size}
      height={size}
      viewBox="0 0 24 24"
    >
      <path d="M12 2.8l2.8 5.9 6.4.9-4.7 4.5 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4-4.7-4.5 6.4-.9z" />
    </svg>
  );
}

export function Stars({ score }: { score: number }): ReactNode {
  return (
    <span className={styles.stars} role="img" aria-label={`${MAX_SCORE}점 만점에 ${score}점`}>
      {SCORES.map((one) => (
        <Star key={one} isOn={one <= score} />
      ))}
    </span>
  );
}
