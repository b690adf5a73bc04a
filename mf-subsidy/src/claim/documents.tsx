import { errorMessage } from '@workation/shared/client';
import type { Participation, SubsidyDocument } from '@workation/shared/contracts/subsidy/claims';
import { useDialogs } from '@workation/shared/host';
import {
  ATTACHMENT_EXTENSIONS,
  ATTACHMENT_KINDS,
  ATTACHMENT_LIMITS,
  attachmentsProblem,
  formatFileSize,
} from '@workation/shared/rules/attachments';
import { OTHER_KIND, RECEIPT_KIND } from '@workation/shared/rules/subsidy/rule';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { type ReactNode, useState } from 'react';
import { DocumentList } from '../evidence/document-list';
import { UploadButton } from '../fields/upload-button';
import { Note } from '../layout/note';
import styles from './claim.module.css';
import { useRemoveDocument, useUpload } from './use-participation';

function Kind({ kind, participation }: { kind: string; participation: Participation }): ReactNode {
  const { id, stay, mayEdit } = participation;
  const documents = participation.documents.filter((document) => document.kind === kind);
  const { confirm } = useDialogs();
  const [problem, setProblem] = useState<string | null>(null);
  const upload = useUpload(id, kind);
  const remove = useRemoveDocument();
  const failure = upload.error ?? remove.error;

  function send(files: File[]): void {
    const found = attachmentsProblem(files);
    setProblem(found);
    remove.reset();
    if (found) upload.reset();
    else upload.mutate(files);
  }
  async function askToRemove(document: SubsidyDocument): Promise<void> {
    const options = { detail: document.name, okLabel: '삭제', danger: true };
    if (!(await confirm('해당 파일을 삭제하시겠습니까?', options))) return;
    setProblem(null);
    upload.reset();
    remove.mutate(document.id);
  }

  if (!mayEdit && documents.length === 0) return null;
  return (
    <div className={styles.kind}>
      <div className={styles.kindHeading}>
        <h3>{kind}</h3>
        {stay.rule.documents.includes(kind) &&
          (documents.length > 0 ? (
            <Badge tone="success">올림</Badge>
          ) : (
            <Badge tone="warning">필수</Badge>
          ))}
        {mayEdit && (
          <UploadButton
            label={`${kind} 올리기`}
            extensions={ATTACHMENT_EXTENSIONS}
            multiple
            busy={upload.isPending}
            onChoose={send}
          />
        )}
      </div>
      <DocumentList
        documents={documents}
        beside={(document) =>
          mayEdit && (
            <Button
              variant="quiet"
              size="small"
              aria-label={`${document.name} 삭제`}
              onClick={() => void askToRemove(document)}
            >
              삭제
            </Button>
          )
        }
      />
      {problem && <Callout tone="danger">{problem}</Callout>}
      {failure && <Callout tone="danger">{errorMessage(failure)}</Callout>}
    </div>
  );
}

export function Documents({ participation }: { participation: Participation }): ReactNode {
  const { stay, mayEdit, documents } = participation;
  if (!mayEdit && documents.length === 0) return null;
  return (
    <Card title="서류와 영수증">
      {[...new Set([...stay.rule.documents, RECEIPT_KIND, OTHER_KIND])].map((kind) => (
        <Kind key={kind} kind={kind} participation={participation} />
      ))}
      <Note>
        {mayEdit &&
          `${ATTACHMENT_KINDS} · ${formatFileSize(ATTACHMENT_LIMITS.maxBytes)} 이하. 주민등록번호는 가리고 올려 주세요. `}
        나와 심사 기관만 볼 수 있습니다.
      </Note>
    </Card>
  );
}
