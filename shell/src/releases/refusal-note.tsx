import { errorMessage, hasErrorCode } from '@workation/shared/client';
import type { Problem } from '@workation/shared/contracts/releases';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import styles from './releases.module.css';

export function RefusalNote({ error }: { error: unknown }): ReactNode {
  const problems = hasErrorCode(error, 'RELEASE-0008') && (error.details.problems as Problem[]);
  return (
    <Callout tone="danger">
      <strong>{errorMessage(error)}</strong>
      {problems && (
        <ul className={styles.problems}>
          {problems.map(({ release, cause, remedy }, index) => (
            <li key={index}>
              {release}: {cause} {remedy}
            </li>
          ))}
        </ul>
      )}
    </Callout>
  );
}
