import { MAX_SCORE, SCORE_LABELS, SCORE_NAMES, type Scores } from '@workation/shared/rules/reviews';
import type { ReactNode } from 'react';
import { Star } from '../review/stars';
import styles from './package.module.css';

export function Averages({ averages }: { averages: Scores }): ReactNode {
  return (
    <div className={styles.averages}>
      <p className={styles.overall}>
        <Star isOn size={28} />
        <b>{averages.rating.toFixed(1)}</b>/ {MAX_SCORE}
      </p>
      <dl>
        {SCORE_NAMES.map((name) => (
          <div key={name}>
            <dt>{SCORE_LABELS[name]}</dt>
            <dd>
              <span className={styles.bar}>
                <span style={{ width: `${(100 * averages[name]) / MAX_SCORE}%` }} />
              </span>
              {averages[name].toFixed(1)}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
