import { apiUrl } from '@workation/shared/client';
import type { Attachment } from '@workation/shared/contracts/support/inquiries';
import { formatFileSize } from '@workation/shared/rules/attachments';
import { Button } from '@workation/shared/ui/button';
import { Icon } from '@workation/shared/ui/icon';
import type { ReactNode } from 'react';
import styles from './inquiry.module.css';
import { useDownloadCheck } from './use-download-check';

interface AttachmentListProps {
  files: readonly Attachment[];
  onRemove?(file: Attachment): void;
}

export function AttachmentList({ files, onRemove }: AttachmentListProps): ReactNode {
  const checkDownload = useDownloadCheck();
  if (files.length === 0) return <p className={styles.note}>첨부파일 없음</p>;
  return (
    <ul className={styles.attachments} aria-label="첨부된 파일">
      {files.map((file) => (
        <li key={file.id}>
          <Icon name="download" size={18} />
          <a
            href={apiUrl('GET /api/qna/file/{fileId}', { params: { fileId: file.id } })}
            download={file.orgName}
            onClick={() => checkDownload(file)}
          >
            {file.orgName}
          </a>
          <span>{formatFileSize(file.size)}</span>
          {onRemove && (
            <Button
              variant="secondary"
              size="small"
              aria-label={`${file.orgName} 삭제`}
              onClick={() => onRemove(file)}
            >
              삭제
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
