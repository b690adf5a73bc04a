import type { ReactNode } from 'react';
import styles from './settlement.module.css';

/** A few large figures, by their labels. */
export function Tiles({ figures }: { figures: Record<string, string> }): ReactNode {
  return (
    <dl className={styles.tiles}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
