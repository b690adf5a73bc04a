import { Icon, type IconName } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './check-list.module.css';

export function CheckList(props: { label: string; icon: IconName; items: ReactNode[] }): ReactNode {
  return (
    <ul className={styles.list} aria-label={props.label}>
      {props.items.map((item, index) => (
        <li key={index}>
          <Icon name={props.icon} size={18} />
          <span>{item}</span>
        </li>
      ))}
    </ul>
  );
}
