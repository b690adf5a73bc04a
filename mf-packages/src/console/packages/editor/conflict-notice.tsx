import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { type ReactNode, useEffect, useRef } from 'react';
import styles from './editor.module.css';
import type { Clash } from './merge-edits';

const EXCERPT_LENGTH = 80;

interface ConflictNoticeProps {
  clashes: Clash[];
  onTakeTheirs(): void;
}

function describe({ label, other }: Clash): string {
  if (!other) return label;
  const text = other.replace(/<[^>]*>/g, ' ').trim();
  return `${label}: 먼저 저장된 내용은 ‘${text.slice(0, EXCERPT_LENGTH)}${text.length > EXCERPT_LENGTH ? '…' : ''}’`;
}

export function ConflictNotice({ clashes, onTakeTheirs }: ConflictNoticeProps): ReactNode {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), [clashes]);

  return (
    <div ref={notice} tabIndex={-1} className={styles.conflict}>
      <Callout tone="danger">
        <strong>다른 화면에서 먼저 저장한 내용이 있어 아직 저장하지 않았습니다.</strong>
        <p>그 변경을 지금 화면에 합쳤습니다. 확인한 뒤 다시 저장해 주세요.</p>
        {clashes.length > 0 && (
          <>
            <p>아래 항목은 양쪽에서 모두 고쳤습니다. 이대로 저장하면 내 내용이 남습니다.</p>
            <ul>
              {clashes.map((clash, index) => (
                <li key={index}>{describe(clash)}</li>
              ))}
            </ul>
            <Button variant="secondary" size="small" onClick={onTakeTheirs}>
              먼저 저장된 내용 쓰기
            </Button>
          </>
        )}
      </Callout>
    </div>
  );
}
