import { statusTone } from '@workation/shared/rules/booking-status';
import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';

export function StatusBadge({ status }: { status: string }): ReactNode {
  return <Badge tone={statusTone(status)}>{status}</Badge>;
}
