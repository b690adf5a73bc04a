import type { Claim } from '@workation/shared/contracts/subsidy/claims';
import { formatWon } from '@workation/shared/rules/price';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';

type Amounts = Pick<Claim, 'status' | 'requested' | 'approved' | 'entitled'>;

export type Direction = 'less' | 'more';

/** How the rule's amount now differs from an open claim's. A cut that is within the rule stands. */
export function directionOf({
  status,
  requested,
  approved,
  entitled,
}: Amounts): Direction | undefined {
  if (typeof entitled !== 'number' || status === '보완요청') return undefined;
  if (entitled < (approved ?? requested)) return 'less';
  return entitled > requested ? 'more' : undefined;
}

interface AmountChangeProps {
  claim: Claim;
  /** What the reader can do about it. */
  advice: Record<Direction, string>;
}

export function AmountChange({ claim, advice }: AmountChangeProps): ReactNode {
  const direction = directionOf(claim);
  if (!direction) return null;
  const change = `${formatWon(claim.requested)}에서 ${formatWon(claim.entitled ?? 0)}으로`;
  return (
    <Callout tone="warning">
      <strong>
        청구한 뒤 근무 기록이 바뀌어, 기준에 따른 금액이 {change}{' '}
        {direction === 'less' ? '줄었습니다' : '늘었습니다'}.
      </strong>
      <p>{advice[direction]}</p>
    </Callout>
  );
}
