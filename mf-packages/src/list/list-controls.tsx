import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import { FilterChips } from './filter-chips';
import styles from './list-controls.module.css';
import { SORT_LABELS } from './list-filter';
import { useListControls } from './use-list-controls';

interface ListControlsProps {
  title: string;
  note: string;
  /** Missing until it is known. */
  count?: number;
  priceBasis: string;
  warning?: string | null;
}

export function ListControls(props: ListControlsProps): ReactNode {
  const { title, note, count, priceBasis } = props;
  const { filter, problem, change } = useListControls();
  const warnings = [props.warning, problem && `${problem} 이 조건은 빼고 찾았습니다.`];
  const warning = warnings.filter(Boolean).join(' ');

  return (
    <div className={styles.controls}>
      <div className={styles.bar}>
        <div>
          <h2>{title}</h2>
          <p>
            <strong aria-live="polite">
              {count !== undefined && `패키지 ${count.toLocaleString('ko-KR')}개`}
            </strong>
            <span>{note}</span>
          </p>
        </div>
        <select
          aria-label="정렬"
          value={filter.sort ?? 'newest'}
          onChange={({ target }) => change({ sort: target.value })}
        >
          {Object.entries(SORT_LABELS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </div>
      <FilterChips priceBasis={priceBasis} />
      {warning && <Callout tone="warning">{warning}</Callout>}
    </div>
  );
}
