import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useEffect, useRef } from 'react';
import { BasicsSection } from './basics-section';
import { BusinessSections } from './business-sections';
import { ConflictNotice } from './conflict-notice';
import styles from './editor.module.css';
import { RefusalContext } from './form-fields';
import { NoticeSections } from './notice-sections';
import { PhotoList } from './photo-list';
import { SalePanel } from './sale-panel';
import { useEditing } from './use-editing';

/** Edits a saved package, or with none, makes a new one. */
export function PackageEditor({ saved }: { saved?: ManagedPackage }): ReactNode {
  const { draft, isSaving, refusal, conflict, save, takeTheirs, discard } = useEditing(saved);
  const { part, isDirty } = draft;
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    const field = refusal && form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    field?.focus();
    // The save bar covers the bottom of the window.
    field?.scrollIntoView({ block: 'center' });
  }, [refusal]);

  return (
    <form
      ref={form}
      className={styles.stack}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      {draft.wasRestored && (
        <Callout tone="info">저장하지 않고 나갔던 내용을 다시 불러왔습니다.</Callout>
      )}
      {conflict && <ConflictNotice clashes={conflict.clashes} onTakeTheirs={takeTheirs} />}
      {saved && (
        <SalePanel saved={saved} draft={draft} ensureSaved={async () => !isDirty || save()} />
      )}
      <RefusalContext value={refusal}>
        {/* The reply replaces the form, so anything typed while saving would be lost. */}
        <div className={styles.stack} inert={isSaving}>
          <BasicsSection part={part} />
          <Card title="대표 사진">
            <p className={styles.note}>
              첫 번째 사진이 목록과 링크 미리보기에 쓰입니다. 위치 정보는 올릴 때 지워집니다.
            </p>
            <PhotoList part={part} label="대표 사진 추가" />
          </Card>
          <BusinessSections part={part} />
          <NoticeSections part={part} saved={draft.base} />
        </div>
      </RefusalContext>
      <div className={styles.saveBar}>
        {refusal && <Callout tone="danger">저장하지 못했습니다. {refusal.message}</Callout>}
        <div className={styles.buttons}>
          <p className={styles.note}>{isDirty ? '저장 전' : '변경 없음'}</p>
          {isDirty && (
            <Button variant="quiet" onClick={discard}>
              되돌리기
            </Button>
          )}
          <Button type="submit" busy={isSaving}>
            저장
          </Button>
        </div>
      </div>
    </form>
  );
}
