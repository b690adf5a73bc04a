import type { ReactNode } from 'react';
import styles from './tone.module.css';

export type Tone = 'success' | 'danger' | 'warning' | 'info' | 'brand' | 'neutral';

interface BadgeProps {
  tone?: Tone;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', children }: BadgeProps): ReactNode {
  return <span className={`${styles.badge} ${styles[tone]}`}>{children}</span>;
}
