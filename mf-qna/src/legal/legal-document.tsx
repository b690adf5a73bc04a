import { TERMS_VERSION } from '@workation/shared/rules/account';
import { Card } from '@workation/shared/ui/card';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import styles from './legal.module.css';

export type Article = readonly [heading: string, ...clauses: string[]];

interface LegalDocumentProps {
  title: string;
  articles: readonly Article[];
  /** Who answers for the document. */
  children: ReactNode;
}

export function LegalDocument({ title, articles, children }: LegalDocumentProps): ReactNode {
  return (
    <Page title={title} description={`시행일 ${TERMS_VERSION}`} width="medium">
      <Card className={styles.document}>
        {articles.map(([heading, ...clauses], index) => (
          <section key={heading}>
            <h2>
              제{index + 1}조 {heading}
            </h2>
            {clauses.length === 1 ? (
              <p>{clauses[0]}</p>
            ) : (
              <ol>
                {clauses.map((clause) => (
                  <li key={clause}>{clause}</li>
                ))}
              </ol>
            )}
          </section>
        ))}
      </Card>
      {children}
    </Page>
  );
}
