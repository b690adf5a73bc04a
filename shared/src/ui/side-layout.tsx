import type { ReactNode } from 'react';
import styles from './side-layout.module.css';

/** A page with a menu beside it, or above it on a phone. An empty side takes no room. */
export function SideLayout({
  side,
  children,
}: {
  side: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.layout}>
      <div className={styles.side}>{side}</div>
      {children}
    </div>
  );
}
