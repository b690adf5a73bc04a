import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';
import { formatTimeLeft } from '../../payment/format-time-left';
import { useTickingNow } from '../../payment/use-ticking-now';

const URGENT_MS = 3 * 3_600_000;

export function DeadlineBadge({ deadline }: { deadline: string | null }): ReactNode {
  const now = useTickingNow();
  if (!deadline) return null;
  const isUrgent = Date.parse(deadline) - now.getTime() < URGENT_MS;
  return <Badge tone={isUrgent ? 'danger' : 'info'}>{formatTimeLeft(deadline, now)}</Badge>;
}
