import { apiUrl } from '@workation/shared/client';
import type { SubsidyDocument } from '@workation/shared/contracts/subsidy/claims';
import { formatFileSize } from '@workation/shared/rules/attachments';
import type { ReactNode } from 'react';
import styles from './evidence.module.css';

interface DocumentListProps {
  documents: readonly SubsidyDocument[];
  /** What ends each row. */
  beside(document: SubsidyDocument): ReactNode;
}

export function DocumentList({ documents, beside }: DocumentListProps): ReactNode {
  if (documents.length === 0) return null;
  return (
    <ul className={styles.rows}>
      {documents.map((document) => (
        <li key={document.id}>
          <a
            className={styles.grow}
            href={apiUrl('GET /api/subsidy/documents/{id}', { params: { id: document.id } })}
          >
            {document.name}
          </a>
          <small>{formatFileSize(document.size)}</small>
          {beside(document)}
        </li>
      ))}
    </ul>
  );
}
