import type { ReactNode } from 'react';
import styles from './carousel.module.css';

export function NoPhoto(): ReactNode {
  return (
    <div className={styles.placeholder}>
      <svg aria-hidden viewBox="0 0 96 56" width="96" height="56">
        <circle cx="70" cy="14" r="10" fill="#f7b267" />
        <path fill="#9cc0ae" d="M40 56l26-30 30 30z" />
        <path fill="#4f8459" d="M0 56l34-44 36 44z" />
      </svg>
      사진을 준비하고 있어요
    </div>
  );
}
