import type { ReactNode } from 'react';
import styles from './console-frame.module.css';
import { ConsoleMenu } from './console-menu';

/** The menu around every remote's staff pages. */
export function ConsoleFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.console}>
      <ConsoleMenu />
      <div className={styles.page}>{children}</div>
    </div>
  );
}
