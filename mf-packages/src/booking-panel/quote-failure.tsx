import { ApiError, errorMessage } from '@workation/shared/client';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';

interface QuoteFailureProps {
  query: { error: unknown; isFetching: boolean; refetch(): unknown };
}

/** The server has said what is wrong with the choices, and would say so again. */
export const isRefused = (error: unknown): boolean =>
  error instanceof ApiError && [400, 404, 409].includes(error.status);

export function QuoteFailure({ query }: QuoteFailureProps): ReactNode {
  if (!query.error) return null;
  if (isRefused(query.error)) return <Callout tone="warning">{errorMessage(query.error)}</Callout>;
  return (
    <Callout tone="danger">
      <p>금액을 불러오지 못했습니다. 고른 내용은 그대로 있습니다.</p>
      <Button
        variant="secondary"
        size="small"
        busy={query.isFetching}
        onClick={() => query.refetch()}
      >
        금액 다시 확인
      </Button>
    </Callout>
  );
}
