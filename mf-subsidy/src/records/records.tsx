import type { Key, ReactNode } from 'react';
import styles from './records.module.css';

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** For sums, so that their digits line up. */
  end?: boolean;
}

interface RecordsProps<Row> {
  label: string;
  rows: readonly Row[];
  keyOf(row: Row, index: number): Key;
  /** A false entry is left out. */
  columns: readonly (Column<Row> | false)[];
}

/** A table that becomes labelled cards where it is narrow. The roles outlive that change. */
export function Records<Row>({ label, rows, keyOf, columns }: RecordsProps<Row>): ReactNode {
  const shown = columns.filter((column) => column !== false);
  return (
    <div className={styles.frame}>
      <table className={styles.records} role="table" aria-label={label}>
        <thead>
          <tr role="row">
            {shown.map(({ title, end }) => (
              <th key={title} role="columnheader" scope="col" data-end={end}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf(row, index)} role="row">
              {shown.map(({ title, cell, end }) => (
                <td key={title} role="cell" data-title={title} data-end={end}>
                  <div>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
