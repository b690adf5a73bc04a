import { Badge, type Tone } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';

const TONES: Partial<Record<string, Tone>> = {
  배정: 'brand',
  준비완료: 'brand',
  수락대기: 'warning',
  서류필요: 'warning',
  청구가능: 'warning',
  보완요청: 'warning',
  심사중: 'info',
  승인: 'success',
  지급완료: 'success',
  반려: 'danger',
};

export function StatusBadge({ status }: { status: string }): ReactNode {
  return <Badge tone={TONES[status]}>{status}</Badge>;
}
