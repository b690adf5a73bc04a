import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import styles from './form.module.css';

export function RestoredNote({ onDrop }: { onDrop(): void }): ReactNode {
  return (
    <Callout>
      <div className={styles.restored} role="status">
        저장하지 않은 내용을 불러왔습니다.
        <Button variant="secondary" size="small" onClick={onDrop}>
          불러온 내용 버리기
        </Button>
      </div>
    </Callout>
  );
}
