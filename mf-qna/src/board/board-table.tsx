import { Icon } from '@workation/shared/ui/icon';
import type { MouseEvent, ReactNode } from 'react';
import styles from './board.module.css';

export interface Column<Row> {
  label: string;
  cell(row: Row): ReactNode;
  /** The wide column, whose link or button a click anywhere on the row presses. */
  isTitle?: boolean;
  sortField?: string;
}

export interface Sort {
  field: string;
  direction: 'asc' | 'desc';
}

interface BoardTableProps<Row> {
  caption: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  isMuted?(row: Row): boolean;
  sort?: Sort;
  onSort?(sort: Sort): void;
}

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;

function openRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if ((target as Element).closest('a, button')) return;
  currentTarget.querySelector<HTMLElement>('a, button')?.click();
}

/** A table on a wide screen; on a phone each row folds into a title above its facts. */
export function BoardTable<Row extends { id: number }>(props: BoardTableProps<Row>): ReactNode {
  const { caption, columns, rows, isMuted, sort, onSort } = props;
  return (
    <table className={styles.table}>
      <caption className="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          {columns.map(({ label, isTitle, sortField: field }) => {
            const current = field && field === sort?.field ? sort.direction : undefined;
            const direction = current === 'asc' ? 'desc' : 'asc';
            return (
              <th
                key={label}
                scope="col"
                data-title={isTitle}
                aria-sort={current && ARIA_SORT[current]}
              >
                {field ? (
                  <button type="button" onClick={() => onSort?.({ field, direction })}>
                    {label}
                    {current && <Icon name="down" size={14} />}
                  </button>
                ) : (
                  label
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} data-muted={isMuted?.(row) || undefined} onClick={openRow}>
            {columns.map(({ label, isTitle, cell }) => (
              <td key={label} data-title={isTitle}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
