import { Badge } from '@workation/shared/ui/badge';
import type { ReactNode } from 'react';
import type { Choice } from '../board/filters';

export const ANSWER_STATUSES: readonly Choice[] = [
  ['N', '답변대기'],
  ['Y', '답변완료'],
];

export function AnswerStatus({ status }: { status: string }): ReactNode {
  const label = ANSWER_STATUSES.find(([value]) => value === status)?.[1] ?? status;
  return <Badge tone={status === 'Y' ? 'success' : 'neutral'}>{label}</Badge>;
}
