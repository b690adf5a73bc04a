import type { ReactNode } from 'react';
import styles from './card.module.css';

interface CardProps {
  /** An h2. */
  title?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A white panel whose children are evenly spaced. */
export function Card({ title, actions, className = '', children }: CardProps): ReactNode {
  return (
    <section className={`${styles.card} ${className}`}>
      {title && (
        <div className={styles.heading}>
          <h2>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}
