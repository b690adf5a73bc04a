import type { AcceptedBy } from '@workation/shared/contracts/subsidy/teams';
import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';

export function formatMember({ name, email }: AcceptedBy): string {
  return `${name} (${email ?? '이메일 없음'})`;
}

/** For a seat that was taken by an account other than the invited address's. */
export function OtherAccountBadge({ account }: { account?: AcceptedBy | null }): ReactNode {
  return account?.isOther && <Badge tone="warning">다른 계정</Badge>;
}
