import type { ReactNode } from 'react';
import { Icon } from './icon';
import styles from './pager.module.css';

const PAGES_SHOWN = 5;

interface PagerProps {
  /** Counted from 0, as the API does. */
  page: number;
  size: number;
  total: number;
  onChange(page: number): void;
}

/** Shows nothing when everything fits on one page. */
export function Pager({ page, size, total, onChange }: PagerProps): ReactNode {
  const count = Math.ceil(total / size);
  if (count <= 1) return null;
  const first = Math.max(0, Math.min(page - Math.floor(PAGES_SHOWN / 2), count - PAGES_SHOWN));
  const pages = Array.from({ length: Math.min(count, PAGES_SHOWN) }, (_, i) => first + i);

  return (
    <nav className={styles.pager} aria-label="페이지 이동">
      <button
        type="button"
        aria-label="이전 페이지"
        disabled={page <= 0}
        onClick={() => onChange(page - 1)}
      >
        <Icon name="back" size={16} />
      </button>
      {pages.map((index) => (
        <button
          key={index}
          type="button"
          aria-label={`${index + 1}페이지`}
          aria-current={index === page ? 'page' : undefined}
          onClick={() => onChange(index)}
        >
          {index + 1}
        </button>
      ))}
      <button
        type="button"
        aria-label="다음 페이지"
        disabled={page >= count - 1}
        onClick={() => onChange(page + 1)}
      >
        <Icon name="next" size={16} />
      </button>
    </nav>
  );
}
