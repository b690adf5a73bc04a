import type { ReactNode } from 'react';
import styles from './layout.module.css';

/** Links, buttons or badges side by side. */
export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
