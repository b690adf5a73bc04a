import { SubmitButton } from '@workation/shared/forms/form';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import styles from './editor.module.css';
import { differs } from './merge-edits';
import type { PackageForm } from './package-form';
import type { Editing } from './use-editing';
import { useValue } from './use-value';

/** Shows whether anything is unsaved, and while it is, keeps the draft and warns before leaving. */
export function SaveBar({ editing }: { editing: Editing }): ReactNode {
  const { start, draft, refusal, discard } = editing;
  const values = useValue<PackageForm>();
  const isDirty = differs(values, start.base);

  const keep = useEffectEvent(() => (isDirty ? draft.keep({ ...start, values }) : draft.drop()));
  useEffect(() => keep(), [start, values]);

  useEffect(() => {
    if (!isDirty) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [isDirty]);

  return (
    <div className={styles.saveBar}>
      {refusal && <Callout tone="danger">저장하지 못했습니다. {refusal}</Callout>}
      <div className={styles.buttons}>
        <p className={styles.note}>{isDirty ? '저장 전' : '변경 없음'}</p>
        {isDirty && (
          <Button variant="quiet" onClick={discard}>
            되돌리기
          </Button>
        )}
        <SubmitButton>저장</SubmitButton>
      </div>
    </div>
  );
}
