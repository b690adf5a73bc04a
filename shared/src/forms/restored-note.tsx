import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import styles from './form.module.css';

interface RestoredNoteProps {
  /** The record has changed since the draft was begun. */
  isOutdated?: boolean;
  /** The names of the files that had been chosen, which a draft cannot keep. */
  lostFiles?: string[];
  onDrop(): void;
}

export function RestoredNote({ isOutdated, lostFiles = [], onDrop }: RestoredNoteProps): ReactNode {
  return (
    <Callout tone={isOutdated || lostFiles.length > 0 ? 'warning' : undefined}>
      <div className={styles.restored} role="status">
        <span>
          저장하지 않은 내용을 불러왔습니다.
          {isOutdated && ' 그사이 원래 내용이 바뀌었습니다. 불러온 내용을 버리면 볼 수 있습니다.'}
          {lostFiles.length > 0 &&
            ` 고른 파일(${lostFiles.join(', ')})은 불러오지 못했으니 다시 첨부해 주세요.`}
        </span>
        <Button variant="secondary" size="small" onClick={onDrop}>
          불러온 내용 버리기
        </Button>
      </div>
    </Callout>
  );
}
