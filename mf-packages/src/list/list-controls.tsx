import { useSearchParams } from '@workation/shared/host';
import type { ReactNode } from 'react';
import styles from './list-controls.module.css';
import type { PackageFilter } from './use-packages';

const SORTS = { newest: '최신순', 'price,asc': '낮은 가격순', 'price,desc': '높은 가격순' };

/** The sort and filter live in the address, so that a reload or a shared link keeps them. */
export function readListControls(params: URLSearchParams): PackageFilter {
  const sort = params.get('sort');
  return {
    sort: sort === 'price,asc' || sort === 'price,desc' ? sort : undefined,
    subsidised: params.get('subsidised') === 'true' ? 'true' : undefined,
  };
}

export function ListControls({ title, note }: { title: string; note: string }): ReactNode {
  const [params, setParams] = useSearchParams();
  const { sort = 'newest', subsidised } = readListControls(params);

  function change(name: string, value: string | null): void {
    const changed = new URLSearchParams(params);
    if (value) changed.set(name, value);
    else changed.delete(name);
    setParams(changed, { replace: true });
  }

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
          onClick={() => change('subsidised', subsidised ? null : 'true')}
        >
          지원금 패키지만
        </button>
        <select
          id="list-sort"
          aria-label="정렬"
          value={sort}
          onChange={({ target }) => change('sort', target.value === 'newest' ? null : target.value)}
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
