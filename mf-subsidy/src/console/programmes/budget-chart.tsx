import type { ManagedProgramme } from '@workation/shared/contracts/subsidy/programmes';
import { formatWon } from '@workation/shared/rules/price';
import type { ReactNode } from 'react';
import styles from './budget-chart.module.css';

const PARTS = [
  ['paid', '지급 완료'],
  ['approved', '지급 대기'],
  ['claimed', '심사 중'],
  ['reserved', '예약에 배정'],
  ['remaining', '남은 예산'],
] as const;

/** The whole budget as one bar, with each part's sum written beneath it. */
export function BudgetChart({ programme }: { programme: ManagedProgramme }): ReactNode {
  const { name, budget, remaining, spending } = programme;
  const sums = { ...spending, remaining };
  const takenPercent = Math.floor(((budget - remaining) / (budget || 1)) * 1000) / 10;
  return (
    <figure className={styles.chart} aria-label={`${name} 예산 현황`}>
      <figcaption>
        예산 <strong>{formatWon(budget)}</strong> 중 {takenPercent}% 사용
      </figcaption>
      <div className={styles.bar} aria-hidden>
        {PARTS.map(
          ([part]) =>
            sums[part] > 0 && (
              <span key={part} data-part={part} style={{ flexGrow: (sums[part] / budget) * 100 }} />
            ),
        )}
      </div>
      <dl className={styles.legend}>
        {PARTS.map(([part, label]) => (
          <div key={part} data-part={part}>
            <dt>{label}</dt>
            <dd>{formatWon(sums[part])}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
