import type { ReactNode } from 'react';
import styles from './facts.module.css';

interface FactsProps {
  /** Label and value; a false entry is left out. */
  items: readonly (readonly [label: string, value: ReactNode] | false | null | undefined)[];
  /** `end` sets values against the right edge, as on a receipt. */
  align?: 'start' | 'end';
}

export function Facts({ items, align = 'start' }: FactsProps): ReactNode {
  return (
    <dl className={styles.facts} data-align={align}>
      {items.map(
        (item, index) =>
          item && (
            <div key={index}>
              <dt>{item[0]}</dt>
              <dd>{item[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
