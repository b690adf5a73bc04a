import type { ReactNode } from 'react';
import styles from './layout.module.css';

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}
