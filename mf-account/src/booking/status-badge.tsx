import { Badge, type Tone } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';

const TONES: Partial<Record<string, Tone>> = {
  결제완료: 'success',
  취소: 'danger',
  환불: 'danger',
  반려: 'warning',
};

export function StatusBadge({ status }: { status: string }): ReactNode {
  return <Badge tone={TONES[status] ?? 'neutral'}>{status}</Badge>;
}
