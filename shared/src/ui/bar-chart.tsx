import type { ReactNode } from 'react';
import styles from './bar-chart.module.css';

const MAX_AXIS_LABELS = 6;

interface BarChartProps {
  /** Names the chart and its table. */
  label: string;
  bars: readonly { label: string; value: number }[];
  format(value: number): string;
  /** The top of the scale; defaults to the largest value. */
  max?: number;
  /** Starts with the table unfolded. */
  showsFigures?: boolean;
}

/** Columns for the eye, and the same figures as a table for whoever needs them exactly. */
export function BarChart({ label, bars, format, max, showsFigures }: BarChartProps): ReactNode {
  const top = max ?? Math.max(0, ...bars.map(({ value }) => value));
  const labelStep = Math.ceil(bars.length / MAX_AXIS_LABELS);
  return (
    <figure className={styles.chart}>
      <div role="img" aria-label={`${label} 막대그래프`}>
        <p className={styles.top}>{format(top)}</p>
        <div className={styles.plot}>
          {bars.map((bar, index) => (
            <div key={index} className={styles.column} title={`${bar.label} ${format(bar.value)}`}>
              <span
                className={styles.bar}
                data-some={bar.value > 0 || undefined}
                style={{ height: `${(Math.max(0, bar.value) / (top || 1)) * 100}%` }}
              />
              {index % labelStep === 0 && <span className={styles.tick}>{bar.label}</span>}
            </div>
          ))}
        </div>
      </div>
      <details className={styles.figures} open={showsFigures}>
        <summary>표로 보기</summary>
        <table aria-label={label}>
          <tbody>
            {bars.map((bar, index) => (
              <tr key={index}>
                <th scope="row">{bar.label}</th>
                <td>{format(bar.value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
