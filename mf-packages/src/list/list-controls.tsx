import { useListParams } from '@workation/shared/lists/use-list-params';
import type { ReactNode } from 'react';
import styles from './list-controls.module.css';
import type { PackageFilter } from './use-packages';

const SORTS = { newest: '최신순', 'price,asc': '낮은 가격순', 'price,desc': '높은 가격순' };
const DEFAULTS = { sort: 'newest', subsidised: '' };

/** The sort and filter that the address asks for, as the API takes them. */
export function useListControls(): PackageFilter {
  const { sort, subsidised } = useListParams(DEFAULTS).filters;
  return {
    sort: sort === 'price,asc' || sort === 'price,desc' ? sort : undefined,
    subsidised: subsidised === 'true' ? 'true' : undefined,
  };
}

export function ListControls({ title, note }: { title: string; note: string }): ReactNode {
  const { filterBy } = useListParams(DEFAULTS, { replace: true });
  const { sort = DEFAULTS.sort, subsidised } = useListControls();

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
          onClick={() => filterBy({ subsidised: subsidised ? '' : 'true' })}
        >
          지원금 패키지만
        </button>
        <select
          id="list-sort"
          aria-label="정렬"
          value={sort}
          onChange={({ target }) => filterBy({ sort: target.value })}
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
