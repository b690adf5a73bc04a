import type { ReactNode } from 'react';
import styles from './detail-view.module.css';

export function DetailSkeleton(): ReactNode {
  return (
    <div role="status" className={`${styles.page} ${styles.skeleton}`}>
      <span className="visually-hidden">불러오는 중입니다</span>
      <div className={styles.headingBars} />
      <div className={styles.gallery} />
    </div>
  );
}
