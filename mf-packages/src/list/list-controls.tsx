import type { ReactNode } from 'react';
import styles from './list-controls.module.css';
import { useListControls } from './use-list-controls';

const SORTS = { newest: '최신순', 'price,asc': '낮은 가격순', 'price,desc': '높은 가격순' };

export function ListControls({ title, note }: { title: string; note: string }): ReactNode {
  const { filter, change } = useListControls();
  const { sort = 'newest', subsidised } = filter;

  return (
    <div className={styles.bar}>
      <div>
        <h2>{title}</h2>
        <p>{note}</p>
      </div>
      <div className={styles.controls}>
        <button
          id="list-subsidised"
          type="button"
          aria-pressed={!!subsidised}
          onClick={() => change({ subsidised: subsidised ? '' : 'true' })}
        >
          지원금 패키지만
        </button>
        <select
          id="list-sort"
          aria-label="정렬"
          value={sort}
          onChange={({ target }) => change({ sort: target.value })}
        >
          {Object.entries(SORTS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
