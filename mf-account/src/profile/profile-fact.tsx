import { Button } from '@workation/shared/ui/button';
import type { ReactNode } from 'react';
import styles from './profile.module.css';

interface ProfileFactProps {
  label: string;
  value: string;
  onEdit?(): void;
}

export function ProfileFact({ label, value, onEdit }: ProfileFactProps): ReactNode {
  const verb = value ? '변경' : '등록';
  return (
    <div className={styles.fact}>
      <dt>{label}</dt>
      <dd>
        {value ? <span>{value}</span> : <span className={styles.missing}>등록되지 않음</span>}
        {onEdit && (
          <Button variant="secondary" size="small" aria-label={`${label} ${verb}`} onClick={onEdit}>
            {verb}
          </Button>
        )}
      </dd>
    </div>
  );
}
