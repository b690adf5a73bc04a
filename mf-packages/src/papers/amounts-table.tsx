import type { ReactNode } from 'react';
import styles from './paper.module.css';

interface AmountRow {
  name: string;
  note?: string;
  /** One for each heading. */
  amounts: number[];
}

interface AmountsTableProps {
  label: string;
  headings: string[];
  rows: AmountRow[];
  sums: AmountRow[];
}

function toRow({ name, note, amounts }: AmountRow, index: number): ReactNode {
  return (
    <tr key={index}>
      <th scope="row">
        {name}
        {note && <small>{note}</small>}
      </th>
      {amounts.map((amount, column) => (
        <td key={column}>{amount.toLocaleString('ko-KR')}</td>
      ))}
    </tr>
  );
}

/** A paper's table, which stays a table on a phone and in print. */
export function AmountsTable({ label, headings, rows, sums }: AmountsTableProps): ReactNode {
  return (
    <table className={styles.rows} aria-label={label}>
      <thead>
        <tr>
          {['품목 (단위: 원)', ...headings].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(toRow)}</tbody>
      <tfoot>{sums.map(toRow)}</tfoot>
    </table>
  );
}
