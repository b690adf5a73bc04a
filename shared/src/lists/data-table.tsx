import Table, { type ColumnType, type TableProps } from 'antd/es/table';
import type { HTMLAttributes, MouseEvent, ReactNode } from 'react';
import { Empty } from '../ui/states';
import styles from './lists.module.css';

export interface Column<Row> extends Omit<ColumnType<Row>, 'title' | 'render' | 'onCell'> {
  title: string;
  cell(row: Row, index: number): ReactNode;
  /** The column that says what the row is. It takes the spare width, and heads a folded row. */
  main?: boolean;
  /** For buttons, which need no label beside them in a folded row. */
  unlabelled?: boolean;
}

export interface DataTableProps<Row> extends Pick<
  TableProps<Row>,
  'rowKey' | 'onChange' | 'rowSelection' | 'summary'
> {
  label: string;
  rows: readonly Row[];
  /** A false entry is left out. */
  columns: readonly (Column<Row> | false)[];
  /** Shown in place of a table without rows: a title, or an `Empty` of your own. */
  empty?: ReactNode;
  /** A click anywhere on a row presses its first link or button. */
  rowsOpen?: boolean;
  /** The rows are those of the last filter or page, and cannot be pressed. */
  stale?: boolean;
  isMuted?(row: Row): boolean;
}

function openRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  const isOnRow = currentTarget.contains(target as Element);
  if (!isOnRow || (target as Element).closest('a, button, input, label')) return;
  currentTarget.querySelector<HTMLElement>('a, button')?.click();
}

function toAntd<Row>({ cell, main, unlabelled, ...column }: Column<Row>): ColumnType<Row> {
  const marks = { 'data-label': main || unlabelled ? undefined : column.title, 'data-main': main };
  return {
    key: column.title,
    ...column,
    render: (_, row, index) => <div>{cell(row, index)}</div>,
    onCell: () => marks as HTMLAttributes<HTMLElement>,
  };
}

/** antd's Table. Where it is narrow, each row folds into a card with its labels. */
export function DataTable<Row extends object>(props: DataTableProps<Row>): ReactNode {
  const {
    label,
    rows,
    columns,
    stale,
    empty = '데이터가 없습니다.',
    rowsOpen,
    isMuted,
    ...rest
  } = props;
  if (rows.length === 0) return typeof empty === 'string' ? <Empty title={empty} /> : empty;
  const shown = columns.filter((column) => column !== false);
  return (
    <div className={styles.frame} data-wide={shown.length > 4 || undefined} aria-busy={stale}>
      <Table<Row>
        rowKey="id"
        {...rest}
        aria-label={label}
        className={styles.table}
        size="medium"
        pagination={false}
        showSorterTooltip={false}
        dataSource={rows}
        columns={shown.map(toAntd)}
        rowClassName={(row) =>
          [rowsOpen && styles.opens, isMuted?.(row) && styles.muted].filter(Boolean).join(' ')
        }
        onRow={rowsOpen ? () => ({ onClick: openRow }) : undefined}
      />
    </div>
  );
}
