import { Link } from '@workation/shared/host';
import type { ReactNode } from 'react';
import styles from './bookings.module.css';

interface ViewTabsProps {
  label: string;
  /** Each view is a link that sets `?view=`. */
  views: { view: string; label: string; count?: string }[];
  current: string;
}

export function ViewTabs({ label, views, current }: ViewTabsProps): ReactNode {
  return (
    <nav className={styles.tabs} aria-label={label}>
      {views.map(({ view, label: name, count }) => (
        <Link key={view} to={`?view=${view}`} aria-current={view === current ? 'page' : undefined}>
          {name} {count && <b>{count}</b>}
        </Link>
      ))}
    </nav>
  );
}
