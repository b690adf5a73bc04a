import type { ReactNode } from 'react';
import styles from './layout.module.css';

interface TwoColumnsProps {
  aside: ReactNode;
  children: ReactNode;
}

/** The work on the left, and what it concerns on the right or, on a phone, below. */
export function TwoColumns({ aside, children }: TwoColumnsProps): ReactNode {
  return (
    <div className={styles.columns}>
      <div className={styles.main}>{children}</div>
      <div className={styles.aside}>{aside}</div>
    </div>
  );
}
