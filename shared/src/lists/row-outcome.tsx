import type { ReactNode } from 'react';
import { Badge } from '../ui/badge';
import styles from './row-outcome.module.css';
import type { Outcome } from './use-held-rows';

/** The button that had the focus is gone, and the keyboard would start again from the top. */
function takeLostFocus(element: HTMLElement | null): void {
  requestAnimationFrame(() => {
    if (document.activeElement === document.body) element?.focus({ preventScroll: true });
  });
}

/** What became of a held row. It is as tall as the small buttons that it replaces. */
export function RowOutcome({ label, tone = 'success' }: Outcome<unknown>): ReactNode {
  return (
    <span className={styles.outcome} tabIndex={-1} ref={takeLostFocus}>
      <Badge tone={tone}>{label}</Badge>
    </span>
  );
}
