import type { ReactNode } from 'react';
import type { Tone } from './badge';
import { Icon, type IconName } from './icon';
import styles from './tone.module.css';

const ICONS: Partial<Record<Tone, IconName>> = {
  success: 'check',
  danger: 'alert',
  warning: 'alert',
};

interface CalloutProps {
  tone?: Tone;
  children: ReactNode;
}

/** A note inside the page. A `danger` one is announced, so use it for errors. */
export function Callout({ tone = 'brand', children }: CalloutProps): ReactNode {
  return (
    <div
      className={`${styles.callout} ${styles[tone]}`}
      role={tone === 'danger' ? 'alert' : undefined}
    >
      <Icon name={ICONS[tone] ?? 'info'} />
      <div>{children}</div>
    </div>
  );
}
