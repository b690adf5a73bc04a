import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './refund-rules.module.css';

export function RemoveButton({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className={styles.remove} aria-label={`${label} 삭제`} onClick={onClick}>
      <Icon name="close" size={16} />
    </button>
  );
}
