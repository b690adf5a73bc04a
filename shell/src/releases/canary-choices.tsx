import { Button } from '@workation/shared/ui/button';
import type { ReactNode } from 'react';
import styles from './releases.module.css';

const PERCENTS = [1, 5, 10, 25, 50];
const LABEL = '먼저 보여 줄 방문자 비율';

interface CanaryChoicesProps {
  current: number | undefined;
  onChoose(percent: number): unknown;
}

export function CanaryChoices({ current, onChoose }: CanaryChoicesProps): ReactNode {
  return (
    <div className={styles.choices} role="group" aria-label={LABEL}>
      <span className={styles.note}>{LABEL}</span>
      {PERCENTS.map((percent) => (
        <Button
          key={percent}
          size="small"
          variant={percent === current ? 'primary' : 'secondary'}
          aria-pressed={percent === current}
          onClick={() => onChoose(percent)}
        >
          {percent}%
        </Button>
      ))}
    </div>
  );
}
