import type { ReactNode } from 'react';
import styles from './rows.module.css';

/** A divided list that reads the same on a phone as on a desk. */
export function Rows({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul className={styles.rows} aria-label={label}>
      {children}
    </ul>
  );
}

interface RowProps {
  title: ReactNode;
  /** Lines under the title; empty ones are left out. */
  details?: readonly (string | null)[];
  action?: ReactNode;
}

export function Row({ title, details = [], action }: RowProps): ReactNode {
  return (
    <li className={styles.row}>
      <div className={styles.text}>
        <p className={styles.title}>{title}</p>
        {details.map(
          (line, index) =>
            line && (
              <p key={index} className={styles.detail}>
                {line}
              </p>
            ),
        )}
      </div>
      {action && <div className={styles.action}>{action}</div>}
    </li>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.detail}>{children}</p>;
}
