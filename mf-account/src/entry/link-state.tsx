import { errorMessage, hasErrorCode } from '@workation/shared/client';
import type { ErrorCode } from '@workation/shared/errors';
import { Button } from '@workation/shared/ui/button';
import { Loading } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { EntryPanel } from './entry-panel';

interface LinkStateProps {
  title: string;
  query: { error: unknown; isFetching: boolean; refetch(): unknown };
  /** The refusals that mean the link itself is no good, so that trying again would not help. */
  deadCodes: ErrorCode[];
  /** The way on from a dead link. */
  children: ReactNode;
}

/** The page for a mailed link while it is being checked, or once that has failed. */
export function LinkState({ title, query, deadCodes, children }: LinkStateProps): ReactNode {
  if (!query.error) {
    return (
      <EntryPanel title={title}>
        <Loading label="링크를 확인하는 중입니다" />
      </EntryPanel>
    );
  }
  const isDead = hasErrorCode(query.error, ...deadCodes);
  return (
    <EntryPanel
      icon="alert"
      title={isDead ? '사용할 수 없는 링크입니다' : '링크를 확인하지 못했습니다'}
      lead={errorMessage(query.error)}
    >
      {isDead ? (
        children
      ) : (
        <Button size="large" busy={query.isFetching} onClick={() => query.refetch()}>
          다시 시도
        </Button>
      )}
    </EntryPanel>
  );
}
