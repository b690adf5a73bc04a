import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { Form, useFormState } from '@workation/shared/forms/form';
import { RestoredNote } from '@workation/shared/forms/restored-note';
import { Card } from '@workation/shared/ui/card';
import type { ReactNode } from 'react';
import { BasicsSection } from './basics-section';
import { BusinessSections } from './business-sections';
import { ConflictNotice } from './conflict-notice';
import styles from './editor.module.css';
import { IncludedSection } from './included-section';
import { NoticeSections } from './notice-sections';
import { PhotoList } from './photo-list';
import { SalePanel } from './sale-panel';
import { SaveBar } from './save-bar';
import { StaySection } from './stay-section';
import { useEditing } from './use-editing';

/** The reply replaces the form, so anything typed while saving would be lost. */
function LockedWhileSaving({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.stack} inert={useFormState().busy}>
      {children}
    </div>
  );
}

/** Edits a saved package, or with none, makes a new one. */
export function PackageEditor({ saved }: { saved?: ManagedPackage }): ReactNode {
  const editing = useEditing(saved);
  const { form, start, draft, conflict } = editing;

  return (
    <Form
      form={form}
      autoComplete="off"
      initialValues={draft.restored?.values ?? start.base}
      onSubmit={editing.save}
    >
      {draft.restored && (
        <RestoredNote isOutdated={start.version < (saved?.version ?? 0)} onDrop={editing.discard} />
      )}
      {conflict && <ConflictNotice clashes={conflict.clashes} onTakeTheirs={editing.takeTheirs} />}
      {saved && <SalePanel saved={saved} editing={editing} />}
      <LockedWhileSaving>
        <BasicsSection />
        <Card title="대표 사진">
          <p className={styles.note}>
            첫 번째 사진이 목록과 링크 미리보기에 쓰입니다. 위치 정보는 올릴 때 지워집니다.
          </p>
          <PhotoList label="대표 사진 추가" />
        </Card>
        <BusinessSections />
        <IncludedSection />
        <StaySection saved={start.base} />
        <NoticeSections saved={start.base} />
      </LockedWhileSaving>
      <SaveBar editing={editing} />
    </Form>
  );
}
