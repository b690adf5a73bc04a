import type { ReactNode } from 'react';
import styles from './notification-switch.module.css';
import { useNotificationSwitch } from './use-notification-switch';

/** The account menu's entry. `className` gives it the look of its neighbours. */
export function NotificationSwitch({ className = '' }: { className?: string }): ReactNode {
  const { isOn, toggle } = useNotificationSwitch();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={isOn}
      className={`${styles.entry} ${className}`}
      onClick={toggle}
    >
      알림 <span className={styles.allow}>허용</span>
    </button>
  );
}
