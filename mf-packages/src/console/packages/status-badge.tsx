import { Badge, type Tone } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';

export const STATUSES = [
  { status: 'PUBLISHED', label: '판매 중', tone: 'success' },
  { status: 'DRAFT', label: '작성 중', tone: 'warning' },
  { status: 'RETIRED', label: '판매 중지됨', tone: 'neutral' },
] as const satisfies { status: string; label: string; tone: Tone }[];

export function StatusBadge({ status }: { status: string }): ReactNode {
  const known = STATUSES.find((each) => each.status === status);
  return <Badge tone={known?.tone}>{known?.label ?? status}</Badge>;
}
