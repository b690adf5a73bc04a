import { Icon, type IconName } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './entry.module.css';

interface EntryPanelProps {
  title: string;
  lead?: ReactNode;
  /** Makes the heading an announcement, centred under this emblem. */
  icon?: IconName;
  /** A second column, on wide screens. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** The frame of every page on the way in: join, login, verification and passwords. */
export function EntryPanel({ title, lead, icon, aside, children }: EntryPanelProps): ReactNode {
  return (
    <div className={styles.frame}>
      <div className={styles.panel} data-columns={aside ? 2 : 1}>
        <div className={styles.content}>
          <div className={icon && styles.announcement} aria-live="polite">
            {icon && (
              <span className={styles.emblem}>
                <Icon name={icon} size={32} />
              </span>
            )}
            <h1>{title}</h1>
            {lead && <p className={styles.lead}>{lead}</p>}
          </div>
          {children}
        </div>
        {aside && <div className={styles.aside}>{aside}</div>}
      </div>
    </div>
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}
